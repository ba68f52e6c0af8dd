export const site = import.meta.glob("./ko/{shell,common,install,link,offline,present,term}.json", {
  eager: true,
  import: "default",
});
export const lab = () => import("./ko-lab.js");
export const course = import.meta.glob(
  "./ko/{quiz,problems,concepts,teach,worksheet,code,learn}.json",
  {
    import: "default",
  },
);
export const engine = import.meta.glob("../../pysrc/namulab/messages/ko/*.json", {
  eager: true,
  import: "default",
});
