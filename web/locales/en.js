export const site = import.meta.glob(
  ["./en/*.json", "!./en/{quiz,problems,concepts,teach,worksheet,code,learn}.json"],
  {
    eager: true,
    import: "default",
  },
);
export const course = import.meta.glob(
  "./en/{quiz,problems,concepts,teach,worksheet,code,learn}.json",
  {
    import: "default",
  },
);
export const engine = import.meta.glob("../../pysrc/namulab/messages/en/*.json", {
  eager: true,
  import: "default",
});
