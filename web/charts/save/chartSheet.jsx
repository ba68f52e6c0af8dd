import { SMALL, textBlock } from "../tree/blocks.jsx";
import { styledCopy } from "./imageFile.js";
import { flowing, Sheet } from "./Sheet.jsx";

const ICON_HEIGHT = 14;

/** An SVG on the page as a block, from its left edge. @param {Element} svg */
function copied(svg) {
  const { width, height } = svg.getBoundingClientRect();
  const copy = styledCopy(svg);
  for (const [name, value] of Object.entries({ width, height, overflow: "visible" })) {
    copy.setAttribute(name, String(value));
  }
  copy.removeAttribute("class");
  /** @param {number} x @param {number} y */
  const at = (x, y) => (
    <g transform={`translate(${x},${y})`} ref={(g) => g?.replaceChildren(copy)} />
  );
  return { width, height, at };
}

/** One entry of a legend. @param {Element} item @param {number} room */
function legendBlock(item, room) {
  const mark = item.querySelector("svg");
  const icon = mark && copied(mark);
  const indent = icon ? icon.width + 5 : 0;
  const text = textBlock(item.textContent, SMALL, room - indent);
  const width = indent + text.width;
  const draw = () => (
    <>
      {icon?.at(-width / 2, (ICON_HEIGHT - icon.height) / 2)}
      <g transform={`translate(${indent / 2},0)`}>{text.draw(text.width)}</g>
    </>
  );
  return { width, height: text.height, draw };
}

/** A `ChartFrame` as it now stands, under its figure's legends. @param {HTMLElement} frame */
export function chartSheet(frame) {
  const figure = frame.closest("figure") ?? frame;
  const svg = /** @type {Element} */ (frame.querySelector("svg"));
  // Colours are read off the page, so it is light for as long as that takes, which is never painted.
  figure.classList.add("being-saved");
  figure.dataset.theme = "light";
  const { width, height, at } = copied(svg);
  const legends = figure.querySelectorAll(":scope > .legend > li");
  const items = [...legends].map((item) => legendBlock(item, width));
  delete figure.dataset.theme;
  figure.getBoundingClientRect();
  figure.classList.remove("being-saved");
  const chart = { width, height, draw: () => at(-width / 2, 0) };
  return (
    <Sheet title={svg.getAttribute("aria-label") ?? ""} blocks={[flowing(items, width), chart]} />
  );
}
