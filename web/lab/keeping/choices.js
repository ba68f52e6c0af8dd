/** What the reader has chosen for each table, be it a file or a sample. Each is kept as a link's query. */
import { isRecord, isText, keeper } from "../../work/keeper.js";
import { DEFAULT_LAB, fromQuery, toQuery } from "../address.js";

/** @import { Lab } from "../address.js" */

/** @param {Record<string, string | null>} query */
function isQuery(query) {
  return isRecord(query) && Object.values(query).every((text) => text === null || isText(text));
}

/** The reading, plan, settings and picks, as the reader last changed them. */
export const choices = keeper({ kind: "table", part: "choices", isWhole: isQuery });
/** The reader's own work, by the table of the link that took its place on screen. */
const displaced = keeper({ kind: "table", part: "displaced", isWhole: isQuery });
/** A page's own keys, such as its metric and open folds, by page and table. */
export const views = keeper({ kind: "table", part: "view", isWhole: isQuery, most: 100 });
const inTab = keeper({ kind: "table", part: "in-hand", lasts: "tab", isWhole: isQuery });

/** @param {Lab["source"]} source */
export const idOf = ({ file, sample }) => file ?? `sample ${sample}`;

/** A table with no work on it starts from the defaults. @param {Lab["source"]} source @returns {Lab} */
export function workOn(source) {
  return fromQuery({ ...choices.get(idOf(source)), ...source }).lab;
}

/** @param {Lab} lab */
export function keepWork(lab) {
  choices.set(toQuery(lab), idOf(lab.source));
}

/** @param {Lab} lab */
export function noteInHand(lab) {
  inTab.set(toQuery(lab));
}

/** What this tab had in hand before a reload, or else what was last worked on. */
export function lastWork() {
  const query = inTab.get() ?? choices.list()[0]?.value;
  return query ? fromQuery(query).lab : DEFAULT_LAB;
}

/** @param {Lab} first @param {Lab} second */
export function isSameWork(first, second) {
  const [a, b] = [first, second].map((lab) => JSON.stringify(toQuery({ ...lab, source: {} })));
  return a === b;
}

/** Settings alone are quickly made again, and are not worth a message. @param {Lab} own @param {Lab} linked */
export function displace(own, linked) {
  const made = { ...own, settings: {} };
  const isWorthKeeping = [DEFAULT_LAB, linked].every(
    (other) => !isSameWork(made, { ...other, settings: {} }),
  );
  const id = idOf(linked.source);
  if (isWorthKeeping && !displaced.get(id)) displaced.set(toQuery(own), id);
}

/** The reader's own work on the table of `lab`, if a link has displaced it. @param {Lab} lab */
export function displacedBy(lab) {
  const query = displaced.get(idOf(lab.source));
  if (!query) return null;
  const { lab: own } = fromQuery(query);
  if (idOf(own.source) !== idOf(lab.source)) return workOn(own.source);
  return isSameWork(own, lab) ? null : own;
}

/** @param {Lab} lab */
export function dropDisplaced(lab) {
  displaced.forget(idOf(lab.source));
}
