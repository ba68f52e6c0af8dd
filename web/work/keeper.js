/**
 * The keeper of work. All that a reader makes or chooses is one part of a piece of work, and is
 * stored, restored, listed and forgotten here.
 *
 *     const drafts = keeper({ kind: "exercise", part: "draft", isWhole: isText });
 *     drafts.set("def gini(counts): ...", "gini");
 *     drafts.get("gini");
 *
 * Reading subscribes, as with a signal, also to changes made in another tab.
 */
import { batch, signal, untracked } from "@preact/signals";
import { moveOlderRecords } from "./older.js";
import { keyOf, recordText } from "./record.js";
import { keysFrom, readText, refusalUnder, removeText, STORES, writeText } from "./stores.js";

/**
 * "Forget my data" removes every part of a table or of a typed example, so whatever can hold a
 * reader's own rows is of those kinds.
 * @typedef {"table" | "typed" | "lesson" | "quiz" | "exercise" | "site"} Kind
 * @typedef {{why: "damaged" | "newer", text: string}} Unreadable
 */

/**
 * @template T
 * @typedef {object} Part
 * @property {Kind} kind
 * @property {string} part Its name among the kind's parts.
 * @property {(value: T) => boolean} isWhole Checks what was stored, and may throw to say no.
 * @property {import("./stores.js").Store} [lasts] As long as the browser's data, or as the tab.
 * @property {number} [version] Raise it, and give `upgrade`, when the value's shape changes.
 * @property {(value: unknown, version: number) => T} [upgrade] From an earlier version.
 * @property {number} [most] Drops the oldest beyond so many. Not for what took effort to make.
 * @property {boolean} [warnsOnLeaving] Has the browser ask first, if storage refused a value.
 */

/** @template T @typedef {{text: string, value?: T, at?: number, why?: Unreadable["why"]}} Found */

/** @type {{prefix: string, changed: () => void, warnsOnLeaving: boolean}[]} */
const declared = [];
/** @type {{kind: Kind, forgetAll: () => void}[]} */
const inMemory = [];

/** @type {((value: unknown) => value is string) & ((value: string) => boolean)} */
export const isText = (value) => typeof value === "string";

/** @param {unknown} value @returns {value is Record<string, unknown>} */
export function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @template T @param {string} text @param {Part<T>} part @returns {Found<T>} */
function parse(text, { version = 1, upgrade, isWhole }) {
  try {
    const record = JSON.parse(text);
    if (record.version > version) return { text, why: "newer" };
    const value =
      record.version === version ? record.value : upgrade?.(record.value, record.version);
    if (value !== undefined && isWhole(value)) return { text, value, at: Number(record.at) };
  } catch {
    // Text that is not JSON, or of a shape that makes the check throw, is damaged too.
  }
  return { text, why: "damaged" };
}

let lastWritten = 0;

/**
 * One part of each piece of a kind. A value is JSON. `id` names the piece, and is left out where
 * there is only one. Declare each part once, at the top of a module.
 * @template T @param {Part<T>} declaration
 */
export function keeper(declaration) {
  const { kind, part, lasts = "browser", version = 1, most, warnsOnLeaving = false } = declaration;
  const prefix = keyOf(kind, part);
  const changes = signal(0);
  const changed = () => {
    changes.value = changes.peek() + 1;
  };
  /** So that a value stays the same object until it changes. @type {Map<string, Found<T>>} */
  const parsed = new Map();
  /** This visit's values for pieces whose stored record cannot be read. @type {Map<string, T>} */
  const standIns = new Map();
  moveOlderRecords(prefix);
  declared.push({ prefix, changed, warnsOnLeaving });
  inMemory.push({ kind, forgetAll });

  /** Storage is read every time, since another tab may have written to it. @param {string} id */
  function find(id) {
    changes.value;
    const text = readText(lasts, prefix + id);
    if (text === null) parsed.delete(id);
    else if (parsed.get(id)?.text !== text) parsed.set(id, parse(text, declaration));
    return parsed.get(id);
  }

  function ids() {
    changes.value;
    return keysFrom(lasts, prefix).map((key) => key.slice(prefix.length));
  }

  /** @returns {T | undefined} */
  function get(id = "") {
    const found = find(id);
    return found?.why ? standIns.get(id) : found?.value;
  }

  /** The last changed comes first. @returns {{id: string, value: T, at: number}[]} */
  function list() {
    const pieces = ids().flatMap((id) => {
      const { value, at = 0 } = find(id) ?? {};
      return value === undefined ? [] : [{ id, value, at }];
    });
    return pieces.sort((a, b) => b.at - a.at);
  }

  /** What cannot be read is not written over until it is forgotten. @param {T} value */
  function set(value, id = "") {
    lastWritten = Math.max(Date.now(), lastWritten + 1);
    untracked(() => {
      const found = find(id);
      if (found?.why) standIns.set(id, value);
      else writeText(lasts, prefix + id, recordText(version, value, lastWritten));
      if (most && !found) for (const old of list().slice(most)) removeText(lasts, prefix + old.id);
    });
    changed();
  }

  function forget(id = "") {
    removeText(lasts, prefix + id);
    parsed.delete(id);
    standIns.delete(id);
    changed();
  }

  function forgetAll() {
    batch(() => {
      for (const id of [...untracked(ids), ...parsed.keys()]) forget(id);
    });
  }

  /** @returns {Unreadable | null} */
  function unreadable(id = "") {
    const found = find(id);
    return found?.why ? { why: found.why, text: found.text } : null;
  }

  return {
    get,
    set,
    list,
    forget,
    forgetAll,
    unreadable,
    hasUnreadable: () => ids().some((id) => unreadable(id)),
    /** Why some value would not outlast a reload. It is still there for this visit. */
    refusal() {
      changes.value;
      return refusalUnder(prefix);
    },
  };
}

/**
 * A part that cannot be stored, such as an open file. It outlasts a change of page, and is
 * forgotten with its kind.
 * @template T
 * @param {{kind: Kind, release?: (value: T) => void}} part `release` is told of a value that is
 *   replaced or forgotten.
 */
export function memoryKeeper({ kind, release }) {
  const values = signal(/** @type {Map<string, T>} */ (new Map()));

  /** @param {T | undefined} value */
  function set(value, id = "") {
    const next = new Map(values.peek());
    const old = next.get(id);
    if (value === undefined) next.delete(id);
    else next.set(id, value);
    values.value = next;
    if (old !== undefined && old !== value) release?.(old);
  }

  const forget = (id = "") => set(undefined, id);
  function forgetAll() {
    for (const id of values.peek().keys()) forget(id);
  }
  inMemory.push({ kind, forgetAll });
  return { get: (id = "") => values.value.get(id), set, forget, forgetAll };
}

/** Every part of every piece of these kinds, also those of pages not yet visited. @param {Kind[]} kinds */
export function forgetKinds(kinds) {
  batch(() => {
    for (const kind of kinds) {
      const prefix = keyOf(kind);
      moveOlderRecords(prefix, { discard: true });
      for (const store of STORES) {
        for (const key of keysFrom(store, prefix)) removeText(store, key);
      }
    }
    for (const part of inMemory) if (kinds.includes(part.kind)) part.forgetAll();
  });
}

/** Every stored part whose id holds `key`, such as a table's random one. @param {Kind} kind @param {string} key */
export function forgetPiece(kind, key) {
  for (const store of STORES) {
    const keys = keysFrom(store, keyOf(kind)).filter((each) => each.includes(key));
    for (const each of keys) removeText(store, each);
  }
  for (const { changed } of declared) changed();
}

// Unit tests have no window to listen to.
globalThis.addEventListener?.("storage", ({ key }) => {
  for (const { prefix, changed } of declared) if (key?.startsWith(prefix) ?? true) changed();
});

globalThis.addEventListener?.("beforeunload", (event) => {
  const wouldLose = declared.some((part) => part.warnsOnLeaving && refusalUnder(part.prefix));
  if (wouldLose) event.preventDefault();
});
