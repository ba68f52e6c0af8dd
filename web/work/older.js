/** Moves what release 0.2.0 stored, under keys and in forms of its own, into the keeper's records. */
import { keyOf, recordText } from "./record.js";
import { keysFrom, readText, refusalUnder, removeText, writeText } from "./stores.js";

/**
 * @typedef {object} Move
 * @property {string} from The start of the old keys.
 * @property {string} to The start of the new ones.
 * @property {import("./stores.js").Store} store
 * @property {(text: string, id: string) => [id: string, value: unknown][]} pieces Oldest first.
 */

/** Throws unless `text` is a record of version 1. @param {string} text */
function firstVersion(text) {
  const { version, ...rest } = JSON.parse(text);
  if (version !== 1) throw new RangeError(`version ${version}`);
  return rest;
}

/** @type {Move["pieces"]} */
const asText = (text) => [["", text]];

/** @type {Move[]} */
const MOVES = [
  { from: "namulab.lang", to: keyOf("site", "lang"), store: "browser", pieces: asText },
  { from: "namulab.theme", to: keyOf("site", "theme"), store: "browser", pieces: asText },
  {
    from: "namulab.work",
    to: keyOf("table", "choices"),
    store: "browser",
    pieces(text) {
      const { last, queries } = firstVersion(text);
      return Object.entries(queries).sort(([a], [b]) => Number(a === last) - Number(b === last));
    },
  },
  {
    from: "namulab.test-scores",
    to: keyOf("table", "looks"),
    store: "browser",
    pieces: (text) => Object.entries(firstVersion(text).tables),
  },
  {
    from: "namulab.split",
    to: keyOf("typed", "text"),
    store: "tab",
    pieces: (text) => Object.entries(JSON.parse(text)),
  },
  {
    from: "namulab.quiz.progress",
    to: keyOf("quiz", "progress"),
    store: "browser",
    pieces: asText,
  },
  {
    from: "namulab.quiz.sitting ",
    to: keyOf("quiz", "sitting"),
    store: "tab",
    pieces: (text, id) => [[id, { hints: [], ...firstVersion(text) }]],
  },
];

/** Text that cannot be read is moved as it is, for the keeper to report. @param {Move} move @param {string} text @param {string} id */
function recordsFrom(move, text, id) {
  try {
    return move.pieces(text, id).map(([piece, value], at) => [piece, recordText(1, value, at)]);
  } catch {
    return [[id, text]];
  }
}

/** Of the parts under `prefix`. An old record goes once all of it is stored again. @param {string} prefix */
export function moveOlderRecords(prefix, { discard = false } = {}) {
  for (const move of MOVES.filter(({ to }) => to.startsWith(prefix))) {
    const { from, to, store } = move;
    for (const key of keysFrom(store, from)) {
      const records = recordsFrom(move, readText(store, key) ?? "", key.slice(from.length));
      for (const [id, text] of records) {
        if (readText(store, to + id) === null) writeText(store, to + id, text);
      }
      if (discard || !refusalUnder(to)) removeText(store, key);
    }
  }
}
