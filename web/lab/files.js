/** The file behind the lab: fetched from storage when a link names it, and held for the worker. */

import { computed, effect, signal, untracked } from "@preact/signals";
import { holdFile, releaseFile } from "../engine/client.js";
import { failureOf } from "../engine/errors.js";
import { has, t } from "../locales/index.js";
import { fetchTable, keepTable, keptTables, tablesListed } from "../work/tables.js";
import { lab } from "./state.js";

/**
 * @typedef {import("../work/tables.js").TableFile} TableFile
 * @typedef {import("../engine/errors.js").Failure} Failure
 * @typedef {{key: string, failure: Failure | null}} Outcome Of reading or writing one table.
 */

const held = signal(/** @type {TableFile[]} */ ([]));
const fetching = signal(/** @type {Outcome | null} */ (null));
const keeping = signal(/** @type {Outcome[]} */ ([]));
const wantedKey = computed(() => lab.value.source.file);

/** @param {string} key */
export const isKept = (key) => keptTables.value.some((table) => table.key === key);

/** Null for a sample, and until the file has been fetched. */
export const tableFile = computed(
  () => held.value.find(({ key }) => key === wantedKey.value) ?? null,
);

/** Why the file that the address names cannot be had. */
export const fileError = computed(() =>
  !tableFile.value && fetching.value?.key === wantedKey.value
    ? (fetching.value?.failure ?? null)
    : null,
);

/** Why the table in hand would not survive a reload. */
export const storageWarning = computed(() => {
  const key = tableFile.value?.key;
  if (!key || isKept(key)) return null;
  const attempt = keeping.value.find((outcome) => outcome.key === key);
  return attempt ? attempt.failure : { code: "lab_forgotten_elsewhere", values: {} };
});

// Leaving would lose that table, so the browser asks first.
effect(() => {
  if (!storageWarning.value) return;
  const stop = new AbortController();
  addEventListener("beforeunload", (event) => event.preventDefault(), { signal: stop.signal });
  return () => stop.abort();
});

/** @param {TableFile} file */
export function hold(file) {
  holdFile(file.key, file.content);
  held.value = [...held.peek().filter(({ key }) => key !== file.key), file];
}

/** @param {(file: TableFile) => boolean} isUnwanted */
export function release(isUnwanted) {
  for (const { key } of held.peek().filter(isUnwanted)) releaseFile(key);
  held.value = held.peek().filter((file) => !isUnwanted(file));
}

/** Store a table. If the browser refuses, work goes on under a `storageWarning`. @param {TableFile} file */
export async function keep(file) {
  const others = () => keeping.peek().filter(({ key }) => key !== file.key);
  keeping.value = [...others(), { key: file.key, failure: null }];
  try {
    await keepTable(file);
    keeping.value = others();
  } catch (error) {
    const failure = failureOf(error, "lab_storage_blocked");
    keeping.value = [...others(), { key: file.key, failure }];
  }
}

/** @param {string} key */
async function fetchWanted(key) {
  fetching.value = { key, failure: null };
  try {
    const [file] = await Promise.all([fetchTable(key), tablesListed]);
    if (key === wantedKey.peek()) hold(file);
  } catch (error) {
    if (key === wantedKey.peek())
      fetching.value = { key, failure: failureOf(error, "internal_error") };
  }
}

effect(() => {
  const key = wantedKey.value;
  untracked(() => {
    // A table that storage lacks stays in memory, or Back could not return to it.
    release((file) => file.key !== key && isKept(file.key));
    if (key && !tableFile.value) fetchWanted(key);
  });
});

/** What to call the table in hand. */
export function tableName() {
  const title = `samples.${lab.value.source.sample}.title`;
  return tableFile.value?.name ?? (has(title) ? t(title) : null);
}
