export const site = import.meta.glob("./en/{shell,common,install,link,offline,present,term}.json", {
  eager: true,
  import: "default",
});
export const lab = () => import("./en-lab.js");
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
