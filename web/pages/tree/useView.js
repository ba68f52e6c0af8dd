import { savedModel } from "../../lab/heldFiles.js";
import { lab } from "../../lab/state.js";
import { isRecord, keeper } from "../../work/keeper.js";

/**
 * @typedef {object} View How the reader is looking at a table's tree. Nodes are named by path.
 * @property {string} table What the paths below refer to.
 * @property {string} selected
 * @property {string} top The node that the drawing starts from.
 * @property {Record<string, boolean>} folds
 * @property {boolean} isWhole No level is folded unasked.
 * @property {string | null} revealed A node that was reached outside the drawing, and is unfolded to.
 * @property {import("../../charts/tree/types.js").Form | "auto"} form
 * @property {boolean} heldOut
 * @property {string[]} mapped The columns chosen for the regions, in the table's own spellings.
 */

/** The largest tree that can be unfolded at one stroke. */
export const WHOLE = { leaves: 500, levels: 60 };

/** @type {Omit<View, "table">} */
const UNTOUCHED = {
  selected: "",
  top: "",
  folds: {},
  isWhole: false,
  revealed: null,
  form: "auto",
  heldOut: false,
  mapped: [],
};

const views = keeper({
  kind: "table",
  part: "view",
  lasts: "tab",
  most: 20,
  isWhole: (/** @type {Partial<View>} */ view) => isRecord(view),
});

/** The view of the table and target in hand, which outlasts a reload and a visit to another page.
 * @returns {[View, (change: Partial<View>) => void]} */
export function useView() {
  const { source, plan, settings } = lab.value;
  const table = JSON.stringify([source, plan.target, savedModel.file?.name ?? settings.method]);
  /** @param {Partial<View>} changed */
  function change(changed) {
    const old = views.get(table);
    const next = { ...old, ...changed };
    const [before, after] = [old, next].map((view) => JSON.stringify({ ...UNTOUCHED, ...view }));
    if (before !== after) views.set(next, table);
  }
  return [{ ...UNTOUCHED, ...views.get(table), table }, change];
}
