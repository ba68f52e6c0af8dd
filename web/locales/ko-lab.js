/** Every message that ko.js does not list. One file compresses better than many. */
export default import.meta.glob(
  [
    "./ko/*.json",
    "!./ko/{shell,common,install,link,offline,present,term}.json",
    "!./ko/{quiz,problems,concepts,teach,worksheet,code,learn}.json",
  ],
  { eager: true, import: "default" },
);
