import { conditionText } from "../../charts/tree/words.js";
import { t } from "../../locales/index.js";

/**
 * A cut in words. Where x only numbers the rows, that is "after row 2".
 * @param {import("../../charts/strip/types.js").Cuts} cuts @param {number} cut @param {boolean} [isNumbered]
 */
export function cutText(cuts, cut, isNumbered) {
  const { conditions, last_left } = cuts.candidates[cut];
  const condition = conditionText(conditions[0]);
  return isNumbered
    ? t("split.where.row", { row: last_left, condition })
    : t("split.where.condition", { condition });
}
