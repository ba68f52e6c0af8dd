/** The drawing as a file that stands alone: light colours, its own fonts, and nothing cut off. */
import { render } from "preact";
import { t } from "../../locales/index.js";
import { download } from "../../ui/download.js";
import { column, LABEL, SMALL, SOFT, TITLE, textBlock } from "./blocks.jsx";
import { GapMark } from "./cards.jsx";
import { fontFaces } from "./fontFaces.js";
import { chooseScene } from "./scene.js";
import { keyOf } from "./TreeKey.jsx";
import { textWidth } from "./text.js";
import { treeText } from "./words.js";

/** @import { Drawing, Form } from "./types.js" */

const SVG = "http://www.w3.org/2000/svg";
const MARGIN = 16;
const LEAST_WIDTH = 440;
const OUTLINE = { width: 1400, maxHeight: 900 };
const PIXELS_PER_UNIT = 2.5;
// Safari refuses a larger canvas.
const MOST_PIXELS = 16_000_000;
const LONGEST_SIDE = 16_000;

/** The key, in lines no wider than `room`. @param {Drawing} drawing @param {Form} form @param {number} room */
function key(drawing, form, room) {
  const { notes, marksGaps } = keyOf(drawing, form);
  const blocks = drawing.target.classes.map((name, mark) =>
    textBlock(String(name), LABEL, room - 20, { mark }),
  );
  if (notes) blocks.push(textBlock(notes, SMALL, room, SOFT));
  if (marksGaps) {
    const text = textBlock(t("drawing.key.gap_side"), SMALL, room - 20, SOFT);
    const draw = () => (
      <g transform="translate(7,0)">
        <GapMark x={-text.width / 2 - 9} y={8} />
        {text.draw(text.width)}
      </g>
    );
    blocks.push({ ...text, width: text.width + 14, draw });
  }
  let [x, y, height] = [0, 0, 0];
  const picture = blocks.map((block, place) => {
    if (x + block.width > room) [x, y] = [0, height + 4];
    x += block.width + 16;
    height = Math.max(height, y + block.height);
    return (
      <g key={place} transform={`translate(${x - 16 - block.width / 2},${y})`}>
        {block.draw(block.width)}
      </g>
    );
  });
  return { picture, height };
}

/** @param {Drawing} drawing @param {Form} form */
function sheet(drawing, form) {
  const { layout, draw } = chooseScene(drawing, form, { ...OUTLINE, conceal: [], canFade: false });
  const room = Math.max(layout.width, LEAST_WIDTH);
  const name = treeText(drawing);
  const [{ depth }] = drawing.nodes;
  const title = column([
    textBlock(name, TITLE, room),
    depth > 0 && textBlock(t("drawing.from_depth", { depth }), SMALL, room),
  ]);
  const legend = key(drawing, form, room);
  const treeTop = MARGIN + title.height + 8;
  const keyTop = treeTop + layout.height + 8;
  const [width, height] = [room + 2 * MARGIN, keyTop + legend.height + MARGIN].map(Math.ceil);
  const picture = (
    <svg
      xmlns={SVG}
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      font-family="var(--font)"
      text-rendering="geometricPrecision"
    >
      <title>{name}</title>
      <rect width={width} height={height} fill="#fff" />
      <g transform={`translate(${width / 2},${MARGIN})`}>{title.draw(room)}</g>
      <g transform={`translate(${(width - layout.width) / 2},${treeTop})`}>{draw({})}</g>
      <g transform={`translate(${MARGIN},${keyTop})`}>{legend.picture}</g>
    </svg>
  );
  return { picture, width, height };
}

/** Put the tokens' values in place of their names, and pin each text to the width it was given,
 * so that it stays in its box even in a program that substitutes another font. @param {Element} svg */
function makeStandalone(svg) {
  const tokens = getComputedStyle(svg);
  for (const element of [svg, ...svg.querySelectorAll("*")]) {
    for (const { name, value } of [...element.attributes]) {
      const token = /^var\((--[\w-]+)\)$/.exec(value);
      if (token) element.setAttribute(name, tokens.getPropertyValue(token[1]).trim());
    }
  }
  for (const text of svg.querySelectorAll("text")) {
    const { fontSize, fontWeight } = getComputedStyle(text);
    const width = textWidth(text.textContent, {
      size: Number.parseFloat(fontSize),
      weight: Number(fontWeight),
    });
    text.setAttribute("textLength", width.toFixed(2));
    text.setAttribute("lengthAdjust", "spacingAndGlyphs");
  }
}

/** @param {Drawing} drawing @param {Form} form */
async function svgFile(drawing, form) {
  const host = document.body.appendChild(document.createElement("div"));
  host.dataset.theme = "light";
  host.hidden = true;
  try {
    // A first drawing shows which letters are needed; only then can they be measured truly.
    render(sheet(drawing, form).picture, host);
    const fonts = await fontFaces(host.textContent);
    const { picture, width, height } = sheet(drawing, form);
    render(picture, host);
    makeStandalone(host.children[0]);
    const markup = new XMLSerializer().serializeToString(host.children[0]);
    // Control characters in a cell are legal in a page but not in XML.
    const source = markup
      .replace(/\p{Cc}/gu, " ")
      .replace("</title>", `</title><style>${fonts}</style>`);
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

/** Save the unfolded nodes. A file has room for everything, so "auto" means full cards.
 * @param {Drawing} drawing @param {Form | "auto"} form @param {"svg" | "png"} format */
export async function saveImage(drawing, form, format) {
  const svg = await svgFile(drawing, form === "auto" ? "full" : form);
  const file = format === "svg" ? svg.blob : await pngFile(svg);
  download(`tree.${format}`, file, file.type);
}
