/** Changing the table. A new one is read first, so one that is refused leaves the work in hand. */
import { batch, effect, signal, untracked } from "@preact/signals";
import { query, setQuery } from "../base/router.js";
import { call, holdFile, releaseFile } from "../engine/client.js";
import { failureOf } from "../engine/errors.js";
import { DEFAULT_LAB } from "./address.js";
import { hold, keep, release } from "./files.js";
import { fromLinkData, isLabFile, readLabFile } from "./keeping/labFile.js";
import { forgetLooks } from "./keeping/looks.js";
import { forgetTables, keptTables } from "./keeping/tables.js";
import { keepTyped } from "./keeping/typed.js";
import { forgetWork } from "./keeping/work.js";
import {
  forgetCorrections,
  isLabPage,
  lab,
  labNames,
  setLab,
  TARGET_BOUND_SETTINGS,
} from "./state.js";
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

/** Limits and the policy carry over to another table. @param {Lab["source"]} source @returns {Lab} */
function startOn(source) {
  const settings = { ...lab.peek().settings, ...TARGET_BOUND_SETTINGS, fill_value: undefined };
  return { ...DEFAULT_LAB, source, settings };
}

/** @param {Lab} next @param {SetOptions} [options] */
export function switchTo(next, options) {
  choices += 1;
  trouble.value = null;
  setLab(next, { isAnotherTable: true, ...options });
}

/** @param {string} id */
export function chooseSample(id) {
  switchTo(startOn({ sample: id }));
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

/** A file opened again keeps its key, and is stored once. @param {Table} table */
async function keyFor({ name, content }) {
  const namesake = keptTables.peek().find((kept) => kept.name === name);
  if (namesake && (await haveSameBytes(namesake.content, content).catch(() => false))) {
    return namesake.key;
  }
  const random = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(random, (part) => part.toString(36)).join("");
}

/**
 * @param {Promise<Table> | Table | null} coming Null for a sample. @param {Lab} work
 * @param {SetOptions & {mustGrow?: boolean}} [options] Saved work opens as it was left, even
 *   if it grows no tree.
 */
async function adopt(coming, work, { mustGrow = false, ...options } = {}) {
  choices += 1;
  const choice = choices;
  const table = await coming;
  const file = table && { ...table, key: await keyFor(table) };
  const next = file ? { ...work, source: { file: file.key } } : work;
  if (file) holdFile(file.key, file.content);
  try {
    await call("lab.check", { lab: next, must_grow: mustGrow });
    if (choice !== choices) return;
    batch(() => {
      if (file) hold(file);
      if (file) keep(file);
      switchTo(next, options);
    });
  } finally {
    if (file && file.key !== lab.peek().source.file) releaseFile(file.key);
  }
}

/**
 * Open a table or a lab file. Rejects with the reason if it cannot be read.
 * @param {{name: string, bytes: Uint8Array<ArrayBuffer>}} file
 * @param {Partial<Pick<Lab, "reading" | "plan">> & {keep?: boolean}} [options] `keep` carries all
 *   the work in hand over to the new table, as an edit must.
 */
export async function openTable({ name, bytes }, { keep: keepsWork = false, ...chosen } = {}) {
  if (isLabFile(name, bytes)) {
    const saved = readLabFile(bytes);
    return adopt(saved.table, saved.lab);
  }
  const work = keepsWork ? labNames.peek().shown(lab.peek()) : startOn({});
  const { reading = work.reading, plan = work.plan } = chosen;
  return adopt(
    copied(bytes).then((content) => ({ name, content })),
    { ...work, reading, plan },
    { mustGrow: true, isAnotherTable: !keepsWork },
  );
}

/** `openTable` for a picker with no place of its own for a refusal. @param {File} file @param {{keep?: boolean}} [options] */
export async function openPicked(file, options) {
  try {
    await openTable({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }, options);
  } catch (error) {
    trouble.value = failureOf(error, "internal_error");
  }
}

/** Remove every opened table from this browser, and from Python's memory. */
export async function forgetMyData() {
  await forgetTables();
  forgetWork();
  forgetLooks();
  keepTyped({});
  const isAnotherTable = Boolean(lab.peek().source.file);
  switchTo(isAnotherTable ? DEFAULT_LAB : lab.peek(), { replace: true, isAnotherTable });
  forgetCorrections();
  release(() => true);
  // If this fails, the worker has been replaced, which forgets as well.
  call("lab.forget").catch(() => {});
}

/** @param {string} data */
async function openLink(data) {
  unpacking.value = true;
  try {
    const shared = readLabFile(await fromLinkData(data));
    await adopt(shared.table, shared.lab, { replace: true, isAnotherTable: false });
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
