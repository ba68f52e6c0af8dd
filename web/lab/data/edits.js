/** Edits to a table that are not yet applied. They outlive the dialog, so that Escape loses nothing. */
import { signal } from "@preact/signals";
import { language } from "../../locales/index.js";
import { labNames } from "../state.js";

/** @import { Chosen } from "./work.js" */
/** @typedef {string[][]} Grid The column names, then the rows. */

const unapplied = signal(/** @type {{of: string, language: string, grid: Grid} | null} */ (null));

/** @param {Chosen} work */
const identity = (work) => JSON.stringify([work.source, labNames.value.own(work).reading]);

/** @param {Chosen} work */
export function editsOf(work) {
  const edits = unapplied.value;
  if (edits?.of !== identity(work)) return null;
  return edits.language === language.value ? edits.grid : labNames.value.shown(edits.grid);
}

/** @param {Chosen} work @param {Grid | null} grid */
export function setEdits(work, grid) {
  unapplied.value = grid && { of: identity(work), language: language.value, grid };
}
