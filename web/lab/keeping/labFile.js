/** A lab file is one line of JSON, then the table's own bytes. A link with data holds one, gzipped. */
import { EngineError } from "../../engine/errors.js";
import { isRecord } from "../../work/keeper.js";
import { fromQuery, isShallow, toQuery } from "../address.js";

/**
 * @typedef {import("../address.js").Lab} Lab
 * @typedef {{name: string, content: Blob}} Table
 */

export const LAB_FILE_SUFFIX = ".namulab";

const FORMAT = "namulab-lab";
const VERSION = 1;
// Longer links are cut by mail and chat programs.
const LONGEST_LINK_DATA = 16_000;
const LARGEST_SHARED_FILE = 1_000_000;

/** @param {Lab} lab @param {Table | null} table Null for a sample. */
export function writeLabFile({ source, ...work }, table) {
  const origin = table
    ? { table: { name: table.name, size: table.content.size } }
    : { sample: source.sample };
  const header = JSON.stringify({ format: FORMAT, version: VERSION, ...origin, ...work });
  return new Blob([header, "\n", table?.content ?? ""]);
}

/** @param {string} name @param {Uint8Array} bytes */
export function isLabFile(name, bytes) {
  const start = new TextDecoder().decode(bytes.subarray(0, 64));
  return name.endsWith(LAB_FILE_SUFFIX) || (start.startsWith("{") && start.includes(FORMAT));
}

/** @param {Uint8Array} line @returns {unknown} */
function parse(line) {
  try {
    return JSON.parse(new TextDecoder().decode(line));
  } catch {
    return null;
  }
}

/** @param {Uint8Array<ArrayBuffer>} bytes @returns {{lab: Lab, table: Table | null}} */
export function readLabFile(bytes) {
  const end = bytes.indexOf(10) + 1 || bytes.length;
  const header = parse(bytes.subarray(0, end));
  const damage = new EngineError("lab_file_damaged");
  if (!isRecord(header) || header.format !== FORMAT) throw damage;
  if (Number(header.version) > VERSION) throw new EngineError("lab_file_newer");

  const { version, sample, table, reading, plan, settings, picks } = header;
  const isWhole = [reading, plan, settings].every(isRecord) && Array.isArray(picks);
  if (version !== VERSION || !isWhole || !isShallow(header)) throw damage;
  const work = /** @type {Lab} */ ({ source: { sample }, reading, plan, settings, picks });
  const { lab } = fromQuery(toQuery(work));
  if (typeof sample === "string") return { lab, table: null };
  const content = new Blob([bytes.subarray(end)]);
  if (!isRecord(table) || typeof table.name !== "string" || table.size !== content.size)
    throw damage;
  return { lab, table: { name: table.name, content } };
}

/** @param {Blob} blob @param {CompressionStream | DecompressionStream} stream */
async function through(blob, stream) {
  return new Uint8Array(await new Response(blob.stream().pipeThrough(stream)).arrayBuffer());
}

/** The `data` of a link, or null if the lab file is too large for one. @param {Blob} labFile */
export async function toLinkData(labFile) {
  if (labFile.size > LARGEST_SHARED_FILE) return null;
  const packed = await through(labFile, new CompressionStream("gzip"));
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return data.length > LONGEST_LINK_DATA ? null : data;
}

/** Gzip's checksum catches a link that was cut short or changed. @param {string} data */
export async function fromLinkData(data) {
  try {
    const text = atob(data.slice(0, LONGEST_LINK_DATA).replaceAll("-", "+").replaceAll("_", "/"));
    const packed = Uint8Array.from(text, (character) => character.charCodeAt(0));
    return await through(new Blob([packed]), new DecompressionStream("gzip"));
  } catch {
    throw new EngineError("lab_link_data_damaged");
  }
}
