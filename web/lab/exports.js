import { Zip, ZipPassThrough } from "fflate";
import { progress } from "../engine/client.js";
import { language } from "../locales/index.js";
import { download } from "../ui/download.js";
import { tableFile } from "./files.js";
import { lab } from "./state.js";
import { callLab } from "./useLabRequest.js";

/** @import { LabSpec } from "namulab/bridge/lab" */
/** @typedef {import("namulab/bridge/exporting").Piece["kind"]} Kind */

/** What `exporting.files` needs to know besides the lab. @param {Kind} kind */
export function exportParams(kind) {
  return { kind, language: language.value, file_name: tableFile.value?.name };
}

/** Between two requests, each too short to report on itself. The next reply clears it. @param {number} fraction */
function showDone(fraction) {
  progress.value = { stage: "save", fraction };
}

/** Save the whole of an export, as a zip if it has several files. @param {Kind} kind @param {LabSpec} [of] */
export async function saveExport(kind, of = lab.peek()) {
  const files = [...(await allPieces(kind, of))];
  const [[name, pieces]] = files;
  if (files.length === 1) download(name, new Blob(pieces), "application/octet-stream");
  else download(`tree_${kind}.zip`, await zipped(files), "application/zip");
}

/** Each file's pieces. They come one at a time, so that none blocks the page. @param {Kind} kind @param {LabSpec} of */
async function allPieces(kind, of) {
  const asked = { lab: of, ...exportParams(kind) };
  /** @type {Map<string, Blob[]>} */
  const files = new Map();
  for (let piece = 0; ; piece++) {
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
