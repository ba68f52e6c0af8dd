/** Edits to a table that are not yet applied. They outlive the dialog, so that Escape loses nothing. */
import { language } from "../../locales/index.js";
import { isText, keeper } from "../../work/keeper.js";
import { labNames } from "../state.js";

/** @import { Chosen } from "./work.js" */
/** @typedef {string[][]} Grid The column names, then the rows. */

const unapplied = keeper({
  kind: "table",
  part: "edits",
  lasts: "tab",
  warnsOnLeaving: true,
  isWhole: (/** @type {{language: string, grid: Grid}} */ { grid }) =>
    grid.every((row) => row.every(isText)),
});

/** @param {Chosen} work */
const identity = (work) => JSON.stringify([work.source, labNames.value.own(work).reading]);

/** @param {Chosen} work */
export function editsOf(work) {
  const edits = unapplied.get(identity(work));
  if (!edits) return null;
  return edits.language === language.value ? edits.grid : labNames.value.shown(edits.grid);
}

/** @param {Chosen} work @param {Grid | null} grid */
export function setEdits(work, grid) {
  if (grid) unapplied.set({ language: language.value, grid }, identity(work));
  else unapplied.forget(identity(work));
}
