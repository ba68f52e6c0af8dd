/** What is kept of each exercise, by its name. */
import { EXERCISES } from "../../lessons/exercises.js";
import { isText, keeper } from "../../work/keeper.js";

export const NAMES = Object.keys(EXERCISES);

/** The code as it was last typed. */
export const drafts = keeper({
  kind: "exercise",
  part: "draft",
  isWhole: isText,
  warnsOnLeaving: true,
});

/** The code as it last passed. Later exercises call this, so an experiment cannot break them. */
export const passed = keeper({ kind: "exercise", part: "passed", isWhole: isText });

/** How many steps of help have been shown. */
export const hintsShown = keeper({
  kind: "exercise",
  part: "hints",
  isWhole: (/** @type {number} */ count) => Number.isInteger(count),
});

export const lastOpened = keeper({
  kind: "exercise",
  part: "place",
  isWhole: (/** @type {string} */ name) => NAMES.includes(name),
});

/** @param {typeof drafts} part @returns {Record<string, string>} */
export function codeIn(part) {
  const known = part.list().filter(({ id }) => NAMES.includes(id));
  return Object.fromEntries(known.map(({ id, value }) => [id, value]));
}
