import { specOf } from "../../lab/data/work.js";
import { stepAt } from "../../lab/size/steps.js";
import { lab as inHand } from "../../lab/state.js";
import { useLabRequest } from "../../lab/useLabRequest.js";
import { trialLab } from "./steps.js";

/**
 * The subtrees of the fully grown tree with their scores, and which of them the lab has chosen.
 * `place` is null while the lab holds some other tree, such as one cut at a depth.
 */
export function useSizes() {
  const lab = trialLab({ max_depth: null });
  const described = useLabRequest("table.describe", { lab: specOf(lab) });
  // The scores of the step before, so that the two can be compared.
  const metric = described.data?.plan.task === "regression" ? "mae" : "accuracy";
  const pruned = useLabRequest("prune.path", described.busy ? null : { lab, metric });
  const answer = { ...pruned, busy: pruned.busy || described.busy };
  const { max_depth, ccp_alpha = 0 } = inHand.value.settings;
  const sizes = answer.error || answer.busy ? null : answer.data;
  const place = sizes && max_depth === null ? stepAt(sizes.path, ccp_alpha) : null;
  return { answer, sizes, place };
}
