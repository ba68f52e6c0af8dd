import { signal } from "@preact/signals";

/** @typedef {{size: number, weight: number}} Type */

/** @typedef {(text: string, type: Type) => number} Measure */

/** @type {Map<string, number>} */
const widths = new Map();
const MOST_REMEMBERED = 20_000;
/** Until a page gives a better way, an average letter stands for all. @type {Measure} */
let measure = (text, { size }) => 0.6 * size * text.length;

/** Counts the changes that make every measurement stale, such as a font's arrival. */
export const measureChanges = signal(0);

/** @param {Measure} given */
export function setTextMeasure(given) {
  measure = given;
  forgetWidths();
  measureChanges.value += 1;
}

export function forgetWidths() {
  widths.clear();
}

/** SVG does not size boxes to their text, so text is measured before it is placed. @type {Measure} */
export function textWidth(text, type) {
  const key = `${type.weight} ${type.size} ${text}`;
  let width = widths.get(key);
  if (width === undefined) {
    width = measure(text, type);
    if (widths.size > MOST_REMEMBERED) widths.clear();
    widths.set(key, width);
  }
  return width;
}

/** Each letter with its accents. @param {string} text */
function lettersOf(text) {
  return text.match(/\P{M}\p{M}*/gu) ?? [];
}

/** Lines no wider than `room`, broken between words, or inside one that is too long alone.
 * @param {string} text @param {number} room @param {Type} type */
export function wrap(text, room, type) {
  const pieces = text
    .replace(/\s+/g, " ")
    .split(/(?<=[ _])/)
    .flatMap((word) => (textWidth(word, type) > room ? lettersOf(word) : word));
  const lines = [""];
  for (const piece of pieces) {
    const line = lines[lines.length - 1] ?? "";
    if (line && textWidth((line + piece).trimEnd(), type) > room) lines.push(piece);
    else lines[lines.length - 1] = line + piece;
  }
  return lines.map((line) => line.trim());
}

/** `text`, ending in an ellipsis if it is wider than `room`. @param {string} text @param {number} room @param {Type} type */
export function shortened(text, room, type) {
  if (textWidth(text, type) <= room) return text;
  let kept = "";
  for (const letter of lettersOf(text)) {
    if (kept && textWidth(`${kept}${letter}…`, type) > room) break;
    kept += letter;
  }
  return `${kept.trimEnd()}…`;
}
