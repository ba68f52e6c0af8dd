import { useState } from "preact/hooks";
import { updateLab } from "../state.js";
import { callLab, useLabRequest } from "../useLabRequest.js";
import { labToPrune } from "./depth.js";
import { unpruned } from "./steps.js";

/** @typedef {Omit<import("namulab/requests").Params<"prune.path">, "lab" | "near">} Validation */

/** The depth goes with α, so that the other pages show the tree that was chosen here. @param {number} alpha */
export function setAlpha(alpha) {
  const { max_depth } = labToPrune().settings;
  updateLab({ settings: { max_depth, ccp_alpha: alpha } }, { replace: true });
}

/** The sizes that the shared lab's tree can be pruned to, with their scores. @param {Validation} [validation] */
export function useSize(validation) {
  const lab = labToPrune();
  const alpha = Math.max(0, Number(lab.settings.ccp_alpha) || 0);
  const params = { lab: unpruned(lab), ...validation };
  // A long path comes thinned, so an α in its thinned part is asked for by name.
  const [wholeFrom, setWholeFrom] = useState(0);
  const answer = useLabRequest("prune.path", { ...params, near: alpha < wholeFrom ? alpha : 0 });
  if (answer.data && answer.data.path.whole_from !== wholeFrom) {
    setWholeFrom(answer.data.path.whole_from);
  }
  return { ...answer, lab, alpha, fetchWhole: () => callLab("prune.path", params) };
}
