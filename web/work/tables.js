/** The files of opened tables, which are too large for the keeper's records. They are in IndexedDB. */
import { effect, signal } from "@preact/signals";
import { clear, createStore, del, entries, get, set } from "idb-keyval";
import { isRecord, isText, keeper } from "./keeper.js";
import { refusalFrom } from "./stores.js";

/**
 * @typedef {{key: string, name: string, content: Blob}} TableFile
 * @typedef {TableFile & {version: number, opened_at: number}} KeptTable
 */

const VERSION = 1;

const store = createStore("namulab-tables", "tables");
// Each use has one place, so files that closed tabs leave behind do not pile up.
const besideStore = createStore("namulab-beside", "files");
// IndexedDB tells other tabs nothing, and BroadcastChannel throws where cookies are blocked.
const lastChange = keeper({ kind: "site", part: "tables-changed", isWhole: isText });

/** Newest first. */
export const keptTables = signal(/** @type {KeptTable[]} */ ([]));
/** Whether the browser has promised not to clear the site's storage by itself. */
export const isPersistent = signal(false);

/** @param {string} code */
const failure = (code) => Object.assign(new Error(code), { code, values: {} });

/** A name for a piece of work that tells nothing about it. */
export function randomKey() {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("");
}

/** @param {unknown} record @returns {record is KeptTable} */
function isKeptTable(record) {
  return (
    isRecord(record) &&
    record.version === VERSION &&
    typeof record.name === "string" &&
    typeof record.opened_at === "number" &&
    record.content instanceof Blob
  );
}

async function listTables() {
  try {
    const records = (await entries(store)).map(([, record]) => record);
    keptTables.value = records.filter(isKeptTable).sort((a, b) => b.opened_at - a.opened_at);
  } catch {
    // Blocked storage matters only once there is a table to keep, and is reported then.
    keptTables.value = [];
  }
}

/** Settles when `keptTables` holds what is stored. @type {Promise<void>} */
export let tablesListed;
effect(() => {
  lastChange.get();
  tablesListed = listTables();
});

function announce() {
  lastChange.set(randomKey());
  return tablesListed;
}

/** A plain-HTTP address has no `navigator.storage`. @param {"persist" | "persisted"} asking */
async function notePersistence(asking) {
  isPersistent.value = (await navigator.storage?.[asking]().catch(() => false)) ?? false;
}
notePersistence("persisted");

/** Rejects with the reason why the browser would not keep it. @param {TableFile} file */
export async function keepTable(file) {
  try {
    await set(file.key, { ...file, version: VERSION, opened_at: Date.now() }, store);
  } catch (error) {
    throw failure(refusalFrom(error) === "full" ? "lab_storage_full" : "lab_storage_blocked");
  }
  notePersistence("persist");
  await announce();
}

/** A copy in memory, which lasts if another tab clears the store. @param {string} key @returns {Promise<TableFile>} */
export async function fetchTable(key) {
  let record;
  try {
    record = await get(key, store);
    if (isKeptTable(record)) {
      return { key, name: record.name, content: new Blob([await record.content.arrayBuffer()]) };
    }
  } catch {
    throw failure(record ? "lab_table_damaged" : "lab_table_absent");
  }
  if (record === undefined) throw failure("lab_table_absent");
  throw failure(record?.version > VERSION ? "lab_table_newer" : "lab_table_damaged");
}

/**
 * A file that is opened beside the table, such as rows to predict. Where storage refuses, the file
 * only lasts until a reload. Another tab may since have put its own file in the place.
 * @param {string} use
 */
export function besideFile(use) {
  /** @param {string} key @returns {Promise<Blob | null>} A copy in memory. */
  async function fetch(key) {
    const record = await get(use, besideStore);
    return record?.key === key ? new Blob([await record.content.arrayBuffer()]) : null;
  }
  /** @param {string} key */
  async function forget(key) {
    if ((await get(use, besideStore))?.key === key) await del(use, besideStore);
  }
  /** @param {string} key @param {Blob} content */
  const keep = async (key, content) => set(use, { key, content }, besideStore);
  /** @template {unknown[]} A @template R @param {(...given: A) => Promise<R>} act */
  const quietly =
    (act) =>
    (/** @type {A} */ ...given) =>
      act(...given).catch(() => null);
  return { keep: quietly(keep), fetch: quietly(fetch), forget: quietly(forget) };
}

/** @param {string} [key] One table's, or else all go. */
export async function forgetTables(key) {
  try {
    await (key ? del(key, store) : Promise.all([clear(store), clear(besideStore)]));
  } catch {
    // Where storage is blocked there was nothing to forget.
    if (keptTables.peek().length > 0) throw failure("lab_not_forgotten");
  }
  await announce();
}
