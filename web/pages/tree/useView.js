import { useState } from "preact/hooks";
import { lab } from "../../lab/state.js";

/**
 * @typedef {object} View How the reader is looking at the tree. Nodes are named by path.
 * @property {string} table What the paths below refer to.
 * @property {string} selected
 * @property {string} top The node that the drawing starts from.
 * @property {Record<string, boolean>} folds
 * @property {boolean} isWhole No level is folded unasked.
 * @property {string | null} revealed A node that was reached outside the drawing, and is unfolded to.
 * @property {import("../../charts/tree/types.js").Form | "auto"} form
 * @property {boolean} heldOut
 */

/** The largest tree that can be unfolded at one stroke. */
export const WHOLE = { leaves: 500, levels: 60 };

const UNTOUCHED = { selected: "", top: "", folds: {}, isWhole: false, revealed: null };

/** The view, which starts afresh with each table or target.
 * @returns {[View, (change: Partial<View>) => void]} */
export function useView() {
  const { source, plan } = lab.value;
  const table = JSON.stringify([source, plan.target]);
  const [kept, setKept] = useState(
    /** @type {View} */ ({ ...UNTOUCHED, table, form: "auto", heldOut: false }),
  );
  /** @param {View} view */
  const current = (view) => (view.table === table ? view : { ...view, ...UNTOUCHED, table });
  return [current(kept), (change) => setKept((view) => ({ ...current(view), ...change }))];
}
