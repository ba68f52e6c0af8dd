import { query, setQuery } from "../../../base/router.js";
import { labNames, tableBoundKeys } from "../../../lab/state.js";

/** @typedef {import("namulab/bridge/results").Scores} Scores */

export const PARTS = /** @type {const} */ (["training", "validation"]);

tableBoundKeys.add("positive");

/** The class that the reader chose for precision, recall and the ROC curve. */
export function chosenPositive() {
  return labNames.value.shown(query.value.positive);
}

/** @param {string | null} label */
export function choosePositive(label) {
  setQuery({ positive: labNames.value.own(label) }, { replace: true });
}
