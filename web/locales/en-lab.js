/** Every message that en.js does not list. One file compresses better than many. */
export default import.meta.glob(
  [
    "./en/*.json",
    "!./en/{shell,common,install,link,offline,present,term}.json",
    "!./en/{quiz,problems,concepts,teach,worksheet,code,learn}.json",
  ],
  { eager: true, import: "default" },
);
