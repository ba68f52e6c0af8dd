/** What the reader has typed or pasted on this page. Each input is a piece of work of its own. */
import { isRecord, isText, keeper } from "../../work/keeper.js";

/** @typedef {Record<string, string>} Texts What is in each box, by its key in the address. */

/** @param {Texts} texts */
export const areTexts = (texts) => isRecord(texts) && Object.values(texts).every(isText);

export const inputs = keeper({
  kind: "typed",
  part: "input",
  isWhole: areTexts,
  warnsOnLeaving: true,
});
/** Release 0.2.0 kept one text for each box, and its addresses have the mark without an id. */
const unnamed = keeper({ kind: "typed", part: "text", lasts: "tab", isWhole: isText });

// A table, or a list too long for a link, stays in this browser. The address names it: "~k3x9".
const MARK = /^~([a-z\d]*)$/;
export const LONGEST_IN_LINK = 4000;
// An edit deletes a few characters, or a small share of the text.
const EDIT = { characters: 3, share: 1 / 3 };

/** The id that an address holds in place of a text, if it does. @param {string | undefined} value */
export const markedId = (value) => MARK.exec(value ?? "")?.[1];

/** Undefined if the address names a text that this browser lacks. @param {string} key @param {string} value */
export function textOf(key, value) {
  const id = markedId(value);
  if (id === undefined) return value;
  return id ? inputs.get(id)?.[key] : unnamed.get(key);
}

/** A piece as its address holds it. @param {Texts} texts @param {string} id @param {boolean} sharesTable */
export function addressOf(texts, id, sharesTable) {
  const entries = Object.entries(texts).map(([key, text]) => {
    const fits = (key !== "table" || sharesTable) && text.length <= LONGEST_IN_LINK;
    return [key, fits && !MARK.test(text) ? text : `~${id}`];
  });
  return /** @type {Texts} */ (Object.fromEntries(entries));
}

/** @param {Texts} one @param {Texts} other */
export function areSame(one, other) {
  return Object.keys({ ...one, ...other }).every((key) => one[key] === other[key]);
}

/** @param {Texts} texts */
export const idOf = (texts) => inputs.list().find(({ value }) => areSame(value, texts))?.id;

export const newId = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** Whether a change takes so much away that the old text should be kept too. @param {string} old @param {string} next */
export function replaces(old, next) {
  const shorter = Math.min(old.length, next.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === next[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  return old.length - head - tail > Math.max(EDIT.characters, old.length * EDIT.share);
}
