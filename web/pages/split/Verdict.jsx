import { conditionText } from "../../charts/tree/words.js";
import { impurityName, unitOf } from "../../charts/worked/words.js";
import { rich, t } from "../../locales/index.js";
import { Message } from "../../ui/Message.jsx";

/**
 * A cut in words. Where x only numbers the rows, that is "after row 2".
 * @param {import("../../charts/strip/types.js").Candidate} candidate @param {boolean} [isNumbered]
 */
function cutText({ conditions, last_left }, isNumbered) {
  const condition = conditionText(conditions[0]).replace(/ ([≤=]) /, "\u00a0$1\u00a0");
  return t(`split.where.${isNumbered ? "row" : "condition"}`, { row: last_left, condition });
}

/**
 * Which cut wins, and whether another way of scoring would choose differently.
 * @param {{cuts: import("../../charts/strip/types.js").Cuts, isNumbered?: boolean}} props
 */
export function Verdict({ cuts, isNumbered }) {
  const { scores, is_regression, candidates } = cuts;
  const all = Object.values(scores);
  if (all[0].parent.impurity.value === 0)
    return <Message kind="success">{t("split.verdict.pure")}</Message>;
  if (!candidates.length)
    return (
      <Message>
        {t(`split.verdict.${cuts.groups.length > 1 ? "barred" : "nowhere"}`, { name: cuts.name })}
      </Message>
    );

  /** @param {number[]} best */
  const where = (best) => <strong>{cutText(candidates[best[0]], isNumbered)}</strong>;
  const first = all[0].best;
  const second = is_regression ? cuts.best_if_unweighted : all[1].best;
  const isAlone = second.length === 0;
  const agree = isAlone || (is_regression ? second.includes(first[0]) : first[0] === second[0]);
  const key = isAlone
    ? "split.verdict.alone"
    : `split.verdict.${is_regression ? "numbers" : "classes"}_${agree ? "agree" : "differ"}`;
  return (
    <Message kind={agree ? "success" : "info"}>
      {rich(key, {
        first: where(first),
        second: !isAlone && where(second),
        unit: scores.entropy && unitOf(scores.entropy.parent),
      })}{" "}
      {all.slice(2).map(({ best, gain, parent }) =>
        rich(gain[best[0]] > 0 ? "split.verdict.also" : "split.verdict.also_nothing", {
          name: impurityName(parent.criterion),
          first: where(best),
        }),
      )}{" "}
      {all.some(({ best }) => best.length > 1) && t("split.verdict.tie")}{" "}
      {all[0].gain[first[0]] === 0 && t("split.verdict.zero")}
    </Message>
  );
}
