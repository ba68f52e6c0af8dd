/** Why a row that could not answer went the way it did. */

import { count, percent, short } from "../../base/format.js";
import { answerText, conditionText, impurityFigure } from "../../charts/tree/words.js";
import { t } from "../../locales/index.js";

/** @import { JourneyStep } from "namulab/explain/journey" */

/** A figure for each of some branches, with the one taken marked.
 * @param {{label: string, names?: string[], values: (number | null)[], taken?: number | null, format: (value: number) => string}} props */
function Sides({ label, names = [t("common.left"), t("common.right")], values, taken, format }) {
  const largest = Math.max(...values.map(Number)) || 1;
  return (
    <table class="lane-sides">
      <caption>{label}</caption>
      <tbody>
        {values.map((value, side) => (
          <tr key={side} class={taken === side ? "taken" : undefined}>
            <th scope="row">{names[side]}</th>
            <td class="lane-bar">
              <span style={{ width: `${(100 * Number(value)) / largest}%` }} />
            </td>
            <td>{value === null ? t("missing.ruled_out") : format(value)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** @param {JourneyStep} step */
function sentence(step) {
  const { reason, stand_in, new_level, training_gaps, surrogates } = step;
  if (stand_in) {
    const { condition, cell, rank } = stand_in;
    const values = { cell, condition: conditionText(condition), rank };
    return t(`missing.why.${rank === 1 ? "surrogate" : "later_surrogate"}`, values);
  }
  if (reason === "heavier_side") {
    return t(`missing.why.${surrogates > 0 ? "surrogates_silent" : "no_surrogate"}`);
  }
  if (reason === "learned" && !step.gains) return t("missing.why.merged", { count: training_gaps });
  if (reason === "learned" && step.picked) return t("missing.why.picked", { count: training_gaps });
  if (reason === "own_value" && Array.isArray(step.question.words.values.levels)) {
    return t("missing.why.own_level");
  }
  if (reason === "larger_child" && step.child_rows.length === 0)
    return t("missing.why.largest_child");
  if (reason === "larger_child" && (new_level || step.fill !== null)) {
    return t(`missing.why.${new_level ? "larger_child_only" : "fill_unseen"}`, { fill: step.fill });
  }
  return t(`missing.why.${reason}`, { count: training_gaps, fill: step.fill });
}

/** @param {{step: JourneyStep}} props */
export function Reason({ step }) {
  const { reason, branch, gains, present, stand_in, child_rows, parts } = step;
  return (
    <div class="lane-reason">
      <p>
        {step.new_level && `${t("missing.why.level_as_gap")} `}
        {sentence(step)}
      </p>
      {gains && (
        <Sides
          label={t("missing.gain_each_way")}
          values={[gains.left, gains.right]}
          taken={branch}
          format={impurityFigure}
        />
      )}
      {reason === "larger_child" && child_rows.length > 0 && (
        <Sides
          label={t("missing.rows_each_way")}
          values={child_rows}
          taken={branch}
          format={count}
        />
      )}
      {reason === "heavier_side" && present && (
        <Sides
          label={t("missing.weight_each_way")}
          values={present.weights}
          taken={branch}
          format={short}
        />
      )}
      {parts.length > 0 && (
        <Sides
          label={t("missing.share_each_way")}
          names={parts.map(({ answer }) => answerText(answer, 2))}
          values={parts.map(({ share }) => share)}
          format={percent}
        />
      )}
      {stand_in && (
        <p>
          {t("missing.agreement", {
            agreement: percent(stand_in.agreement),
            adjusted: short(stand_in.adjusted, 3),
          })}
        </p>
      )}
      {present && (
        <p class="muted">
          {t("missing.scored_on", { count: present.rows, improvement: short(present.improvement) })}
        </p>
      )}
    </div>
  );
}
