/** A picture as a file that stands alone: light colours, its own fonts, and nothing cut off. */
import { render } from "preact";
import { download } from "../../ui/download.js";
import { forgetWidths, textWidth } from "../text.js";
import { fontFaces } from "./fontFaces.js";

/** @typedef {"svg" | "png"} Format */

const PIXELS_PER_UNIT = 2.5;
// Safari refuses a larger canvas.
const MOST_PIXELS = 16_000_000;
const LONGEST_SIDE = 16_000;
// A cell may hold these, and a page shows them, but XML has no way to write them.
const NOT_XML = /[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;
const INHERITED = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-opacity",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "paint-order",
  "font-family",
  "font-size",
  "font-weight",
  "text-anchor",
  "visibility",
];
const OWN_DEFAULTS = { opacity: "1", transform: "none" };

/**
 * A copy of an SVG that needs no style sheet: each element carries how it is painted now.
 * @param {Element} original @param {Record<string, string>} [above] What it inherits in the copy.
 * @returns {Element}
 */
export function styledCopy(original, above = {}) {
  const copy = /** @type {Element} */ (original.cloneNode());
  const style = /** @type {Window} */ (original.ownerDocument.defaultView).getComputedStyle(
    original,
  );
  for (const { name, value } of [...copy.attributes]) {
    if (/^(style|role|tabindex|aria-)/.test(name)) copy.removeAttribute(name);
    else copy.setAttribute(name, value.replace(NOT_XML, " "));
  }
  /** @type {Record<string, string>} */
  const painted = {};
  for (const name of INHERITED) {
    // Some editors paint a transparent fill black.
    painted[name] = style.getPropertyValue(name).replace("rgba(0, 0, 0, 0)", "none");
    if (painted[name] === above[name]) copy.removeAttribute(name);
    else copy.setAttribute(name, painted[name]);
  }
  for (const [name, usual] of Object.entries(OWN_DEFAULTS)) {
    const value = style.getPropertyValue(name);
    if (value !== usual && !copy.hasAttribute(name)) copy.setAttribute(name, value);
  }
  for (const child of original.childNodes) {
    const isElement = child.nodeType === child.ELEMENT_NODE;
    // Handles and the like are left out, as they are on paper.
    if (isElement && /** @type {Element} */ (child).matches(".no-print")) continue;
    copy.append(
      isElement
        ? styledCopy(/** @type {Element} */ (child), painted)
        : (child.textContent ?? "").replace(NOT_XML, " "),
    );
  }
  return copy;
}

/** Pin each text to its measured width, so that it stays in its box in a program with other fonts.
 * @param {Element} svg @param {Window} view */
function pinTexts(svg, view) {
  for (const text of svg.querySelectorAll("text:not(:has(*))")) {
    const { fontSize, fontWeight } = view.getComputedStyle(text);
    const type = { size: Number.parseFloat(fontSize), weight: Number(fontWeight) };
    text.setAttribute("textLength", textWidth(text.textContent, type).toFixed(2));
    text.setAttribute("lengthAdjust", "spacingAndGlyphs");
  }
}

/** @param {Document} page @param {() => import("preact").VNode} sheet */
async function svgFile(page, sheet) {
  const host = page.body.appendChild(page.createElement("div"));
  host.dataset.theme = "light";
  host.hidden = true;
  try {
    // A first drawing shows which letters are needed; only then can they be measured truly.
    render(sheet(), host);
    const fonts = await fontFaces(page, host.textContent);
    forgetWidths();
    render(sheet(), host);
    pinTexts(host.children[0], /** @type {Window} */ (page.defaultView));
    const svg = styledCopy(host.children[0]);
    svg.appendChild(page.createElementNS(svg.namespaceURI, "style")).append(fonts);
    const [width, height] = ["width", "height"].map((side) => Number(svg.getAttribute(side)));
    const source = new XMLSerializer().serializeToString(svg);
    return { blob: new Blob([source], { type: "image/svg+xml" }), width, height };
  } finally {
    render(null, host);
    host.remove();
  }
}

/** @param {{blob: Blob, width: number, height: number}} svg @returns {Promise<Blob>} */
async function pngFile({ blob, width, height }) {
  const image = new Image();
  image.src = URL.createObjectURL(blob);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(
    PIXELS_PER_UNIT,
    Math.sqrt(MOST_PIXELS / (width * height)),
    LONGEST_SIDE / Math.max(width, height),
  );
  const canvas = new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** @param {Document} page @param {string} name @param {() => import("preact").VNode} sheet Draws a `Sheet`. @param {Format} format */
export async function saveSheet(page, name, sheet, format) {
  const svg = await svgFile(page, sheet);
  const file = format === "svg" ? svg.blob : await pngFile(svg);
  download(`${name}.${format}`, file, file.type);
}
