/** Changing the table. A new one is read first, so one that is refused leaves the work in hand. */
import { batch, effect, signal, untracked } from "@preact/signals";
import { query, setQuery } from "../base/router.js";
import { call, holdFile, releaseFile } from "../engine/client.js";
import { failureOf } from "../engine/errors.js";
import { readFile } from "../ui/readFile.js";
import { forgetKinds, forgetPiece } from "../work/keeper.js";
import { forgetTables, keptTables, randomKey, tablesListed } from "../work/tables.js";
import { DEFAULT_LAB } from "./address.js";
import { hold, isKept, keep, release, tableFile } from "./files.js";
import { displace, isSameWork, workOn } from "./keeping/choices.js";
import { fromLinkData, isLabFile, readLabFile } from "./keeping/labFile.js";
import { isLabPage, lab, labNames, setLab } from "./state.js";
import { trouble } from "./trouble.js";

/**
 * @typedef {import("./address.js").Lab} Lab
 * @typedef {import("./state.js").SetOptions} SetOptions
 * @typedef {import("./keeping/labFile.js").Table} Table
 */

const BYTES_AT_ONCE = 8_000_000;

/** Whether the table of a link with data is still being unpacked. */
export const unpacking = signal(false);

/** Counts choices of table, so that a slow one cannot displace a later one. */
let choices = 0;

/** @param {Lab} next @param {SetOptions} [options] */
export function switchTo(next, options) {
  choices += 1;
  trouble.value = null;
  setLab(next, { isAnotherTable: true, ...options });
}

/** @param {string} id */
export function chooseSample(id) {
  switchTo(workOn({ sample: id }));
}

/** @param {Blob} first @param {Blob} second */
async function haveSameBytes(first, second) {
  if (first.size !== second.size) return false;
  const [a, b] = (await Promise.all([first.arrayBuffer(), second.arrayBuffer()])).map(
    (buffer) => new Uint8Array(buffer),
  );
  let same = 0;
  while (same < a.length && a[same] === b[same]) same += 1;
  return same === a.length;
}

/** Copied in parts, so that a large file does not stall the page. @param {Uint8Array<ArrayBuffer>} bytes */
async function copied(bytes) {
  const parts = [];
  for (let start = 0; start < bytes.length; start += BYTES_AT_ONCE) {
    if (start) await new Promise((resolve) => setTimeout(resolve));
    parts.push(new Blob([bytes.subarray(start, start + BYTES_AT_ONCE)]));
  }
  return new Blob(parts);
}

/** The work that there is on this very file, the earliest first. @param {Table} table */
async function workOnCopies({ name, content }) {
  await tablesListed;
  const open = tableFile.peek();
  // The table in hand may be one that storage refused.
  const known = [...keptTables.peek().toReversed(), ...(open && !isKept(open.key) ? [open] : [])];
  const found = [];
  for (const other of known.filter((each) => each.name === name)) {
    if (await haveSameBytes(other.content, content).catch(() => false)) {
      found.push(other.key === open?.key ? lab.peek() : workOn({ file: other.key }));
    }
  }
  return found;
}

/**
 * Work that comes with a table, from a link, a lab file or an edit, never overwrites other work on it.
 * @param {Lab} work @param {Lab[]} earlier @returns {Lab}
 */
function brought(work, earlier) {
  const same = earlier.find((other) => isSameWork(other, work));
  return { ...work, source: same?.source ?? { file: randomKey() } };
}

/**
 * @param {Promise<Table> | Table | null} coming Null for a sample.
 * @param {(earlier: Lab[]) => Lab} workFor Is given the work that there is on the same file.
 * @param {SetOptions & {mustGrow?: boolean, withTarget?: (fresh: Lab) => Promise<Lab>}} [options]
 *   Saved work opens as it was left, even if it grows no tree. `withTarget` completes new work.
 */
async function adopt(coming, workFor, { mustGrow = false, withTarget, ...options } = {}) {
  choices += 1;
  const choice = choices;
  const table = await coming;
  const earlier = table ? await workOnCopies(table) : [];
  let next = workFor(earlier);
  const file = table && next.source.file ? { ...table, key: next.source.file } : null;
  const own = table ? earlier[0] : workOn(next.source);
  const resumed = earlier.some(({ source }) => source.file === next.source.file);
  if (file) holdFile(file.key, file.content);
  try {
    if (withTarget && !resumed) next = await withTarget(next);
    await call("lab.check", { lab: next, must_grow: mustGrow && !resumed });
    if (choice !== choices) return { resumed };
    batch(() => {
      if (file) hold(file);
      if (file && !isKept(file.key)) keep(file);
      if (own && !(file && own.source.file === file.key)) displace(own, next);
      switchTo(next, options);
    });
    return { resumed };
  } finally {
    if (file && file.key !== lab.peek().source.file) releaseFile(file.key);
  }
}

/** @param {Uint8Array<ArrayBuffer>} bytes @param {SetOptions} [options] */
async function openLabFile(bytes, options) {
  const { table, lab: work } = readLabFile(bytes);
  await adopt(table, (earlier) => (table ? brought(work, earlier) : work), options);
  return { resumed: true };
}

/**
 * Open a table or a lab file. Rejects with the reason if it cannot be read.
 * @param {{name: string, bytes: Uint8Array<ArrayBuffer>}} file
 * @param {Partial<Pick<Lab, "reading" | "plan">> & {keep?: boolean, withTarget?: (fresh: Lab) => Promise<Lab>}} [options]
 *   `keep` carries all the work in hand over to the new table, as an edit must.
 * @returns {Promise<{resumed: boolean}>} Whether it opened with work that had been done on it.
 */
export async function openTable(
  { name, bytes },
  { keep: keepsWork = false, withTarget, ...chosen } = {},
) {
  if (isLabFile(name, bytes)) return openLabFile(bytes);
  const inHand = labNames.peek().shown(lab.peek());
  /** @param {Lab[]} earlier @returns {Lab} */
  function workFor(earlier) {
    if (keepsWork) return brought({ ...inHand, ...chosen }, earlier);
    const work = earlier[0] ?? { ...DEFAULT_LAB, source: { file: randomKey() } };
    const reading = { ...work.reading, ...chosen.reading };
    return { ...work, reading, plan: { ...work.plan, ...chosen.plan } };
  }
  const table = copied(bytes).then((content) => ({ name, content }));
  return adopt(table, workFor, { mustGrow: true, withTarget, isAnotherTable: !keepsWork });
}

/** `openTable` for a picker with no place of its own for a refusal. @param {File} file @param {{keep?: boolean}} [options] */
export async function openPicked(file, options) {
  try {
    await openTable({ name: file.name, bytes: await readFile(file) }, options);
  } catch (error) {
    trouble.value = failureOf(error, "internal_error");
  }
}

/** Remove one table and the work on it from this browser and from Python's memory. @param {string} [key] Left out, all go. */
export async function forgetData(key) {
  await forgetTables(key);
  const { source } = lab.peek().source.file ? DEFAULT_LAB : lab.peek();
  batch(() => {
    if (key) forgetPiece("table", key);
    else forgetKinds(["table", "typed"]);
    switchTo(workOn(source), { replace: true });
  });
  release((file) => !key || file.key === key);
  // If this fails, the worker has been replaced, which forgets as well.
  call("lab.forget").catch(() => {});
}

/** @param {string} data */
async function openLink(data) {
  unpacking.value = true;
  try {
    await openLabFile(await fromLinkData(data), { replace: true, isAnotherTable: false });
  } catch (error) {
    trouble.value = failureOf(error, "lab_link_data_damaged");
  }
  // Only now, so that a reload while Python starts loses nothing.
  if (query.peek().data === data) setQuery({ data: null }, { replace: true });
  unpacking.value = false;
}

let linkData = "";
effect(() => {
  const data = (isLabPage.value && query.value.data) || "";
  if (data && data !== linkData) untracked(() => openLink(data));
  linkData = data;
});
