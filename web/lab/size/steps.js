/** Looking up and naming the steps of a pruning path. */
import { bisectRight } from "d3-array";
import { count, exact } from "../../base/format.js";
import { t } from "../../locales/index.js";

/** @import { DrawnPath } from "namulab/explain/pruning" */
/** @import { Curve } from "namulab/study/curves" */

/** @param {DrawnPath} path @param {number} alpha */
export function stepAt(path, alpha) {
  return Math.max(0, bisectRight(path.reached_at, alpha) - 1);
}

/** Python has rounded it, so every digit is shown. Links of no strength fall at the least number above 0. @param {number} alpha */
export function alphaText(alpha) {
  return alpha === Number.MIN_VALUE ? t("prune.just_above_zero") : exact(alpha);
}

/** @param {number} leaves */
export function leavesText(leaves) {
  return t("prune.leaf_count", { count: leaves, leaves: count(leaves) });
}

/** @param {Curve} curve @param {number} step */
export function verdictAt({ best, one_se, is_near_best }, step) {
  if (step === one_se) return step === best ? "best" : "simplest";
  if (step < best) return is_near_best[step] ? "larger" : "overfit";
  return is_near_best[step] ? "good" : "underfit";
}

/** Which of the two choices a step is. @param {Curve | null} curve @param {number} step */
export function choiceText(curve, step) {
  const choices = /** @type {const} */ (["best", "one_se"]).filter((key) => curve?.[key] === step);
  return choices.map((key) => t(`prune.mark.${key}`)).join(" · ");
}

/** A lab without its α, so that moving α asks for nothing. @param {import("namulab/bridge/lab").LabSpec} lab */
export function unpruned(lab) {
  return { ...lab, settings: { ...lab.settings, ccp_alpha: undefined } };
}
