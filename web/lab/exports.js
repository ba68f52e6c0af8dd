import { Zip, ZipPassThrough } from "fflate";
import { ruleText } from "../charts/tree/words.js";
import { progress } from "../engine/client.js";
import { word } from "../locales/index.js";
import { download } from "../ui/download.js";
import { lab } from "./state.js";
import { callLab } from "./useLabRequest.js";

/**
 * @typedef {typeof KINDS[number]} Kind
 * @typedef {{code: string, values: Record<string, unknown>, rule: number[]}} Line
 * @typedef {{conditions: import("../charts/tree/types.js").Condition[], lines: Line[], whole: boolean, done: number}} Rules
 * @typedef {{kind: Kind, texts: Record<string, string>, whole: boolean, done: number, notices: import("../locales/index.js").Notice[]}} Files
 */

export const KINDS = /** @type {const} */ (["rules", "python", "sklearn", "predictions", "model"]);

let downloads = 0;

/** @param {Rules} rules */
export function rulesText({ conditions, lines }) {
  return lines
    .map(({ code, values, rule }) => {
      const text = ruleText(rule.map((place) => conditions[place]));
      return `${word({ code, values: { ...values, rule: text } })}\n`;
    })
    .join("");
}

/** Between two requests, each too short to report on itself. The next reply clears it. @param {number} fraction */
function showDone(fraction) {
  progress.value = { stage: "save", fraction };
}

/** Save the whole of an export, as a zip if it has several files. @param {Kind} kind */
export async function saveExport(kind) {
  if (kind === "rules") return download("rules.txt", await allRules());
  const files = [...(await allPieces(kind))];
  const [[name, pieces]] = files;
  if (files.length === 1) download(name, new Blob(pieces), "application/octet-stream");
  else download(`tree_${kind}.zip`, await zipped(files), "application/zip");
}

/** Each file's pieces. They come one at a time, so that none blocks the page. @param {Kind} kind */
async function allPieces(kind) {
  const asked = { lab: lab.peek(), kind };
  /** @type {Map<string, Blob[]>} */
  const files = new Map();
  for (let piece = 0; ; piece++) {
    /** @type {Files} */
    const { texts, whole, done } = await callLab("exporting.files", { ...asked, piece });
    for (const [name, text] of Object.entries(texts)) {
      files.set(name, [...(files.get(name) ?? []), new Blob([text])]);
    }
    if (whole) return files;
    showDone(done);
  }
}

/** @param {[string, Blob[]][]} files */
async function zipped(files) {
  /** @type {Blob[]} */
  const parts = [];
  const zip = new Zip((_, part) => parts.push(new Blob([part])));
  for (const [name, pieces] of files) {
    const entry = new ZipPassThrough(name);
    zip.add(entry);
    for (const piece of pieces) {
      entry.push(new Uint8Array(await piece.arrayBuffer()), piece === pieces.at(-1));
    }
  }
  zip.end();
  return new Blob(parts);
}

/** A few hundred lines at a time, so that a huge tree never blocks the page. */
async function allRules() {
  const reading = { lab: lab.peek(), ticket: String(++downloads), start: 0 };
  const parts = [];
  for (;;) {
    /** @type {Rules} */
    const rules = await callLab("exporting.rules", reading);
    parts.push(new Blob([rulesText(rules)]));
    if (rules.whole) return new Blob(parts);
    showDone(rules.done);
    reading.start += rules.lines.length;
  }
}
