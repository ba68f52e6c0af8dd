/** What `namulab.show` runs in a frame of a notebook. It is built by web/build/notebook.js. */
import "../styles/tokens.css";
import "../styles/base.css";
import "../styles/layout.css";
import { render } from "preact";
import { measureTextIn } from "../charts/canvasMeasure.js";
import { setWords } from "../locales/words.js";
import { View } from "./View.jsx";

const SITE = import.meta.glob(
  "../locales/*/{common,drawing,inspector,notebook,regions,tree,worked}.json",
  {
    eager: true,
    import: "default",
  },
);
const ENGINE = import.meta.glob("../../pysrc/namulab/messages/*/rules.json", {
  eager: true,
  import: "default",
});

/** @param {string} css */
export function addStyles(css) {
  document.head.appendChild(document.createElement("style")).append(css);
}

/** Light words around the frame mean a dark notebook. @param {HTMLElement} frame */
function themeAround(frame) {
  const { color } = /** @type {Window} */ (frame.ownerDocument.defaultView).getComputedStyle(frame);
  return Number(color.match(/[\d.]+/g)?.[1]) > 160 ? "dark" : "light";
}

/** @param {import("namulab/notebook/contents").Contents} contents @param {HTMLElement} frame The one that this runs in. */
export function show(contents, frame) {
  const language = contents.language === "ko" ? "ko" : "en";
  /** @param {Record<string, unknown>} files */
  const spoken = (files) =>
    Object.entries(files).filter(([path]) => path.includes(`/${language}/`));
  const named = spoken(SITE).map(([path, words]) => [path.replace(/^.*\/|\.json$/g, ""), words]);
  setWords(
    language,
    Object.fromEntries(named),
    spoken(ENGINE).map(([, words]) => words),
  );
  measureTextIn(document);
  document.documentElement.lang = language;
  document.documentElement.dataset.theme = themeAround(frame);
  render(<View contents={contents} />, document.body);
  const follow = () => {
    frame.style.height = `${document.body.offsetHeight}px`;
  };
  follow();
  new ResizeObserver(() => requestAnimationFrame(follow)).observe(document.body);
}
