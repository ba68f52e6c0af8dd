import { setTextMeasure } from "./text.js";

/** Have charts measure text in a page's own font, and again whenever a part of it arrives. @param {Document} page */
export function measureTextIn(page) {
  const pen = /** @type {CanvasRenderingContext2D} */ (
    page.createElement("canvas").getContext("2d")
  );
  let family = "";
  /** @type {import("./text.js").Measure} */
  function measure(text, { size, weight }) {
    family ||= page.defaultView?.getComputedStyle(page.body).fontFamily ?? "";
    pen.font = `${weight} ${size}px ${family}`;
    return pen.measureText(text).width;
  }
  setTextMeasure(measure);
  page.fonts.addEventListener("loadingdone", () => setTextMeasure(measure));
}
