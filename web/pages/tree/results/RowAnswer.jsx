import { conditionText, meanText, targetText } from "../../../charts/tree/words.js";
import { t } from "../../../locales/index.js";
import { ClassMark } from "../../../ui/ClassMark.jsx";
import { Notices } from "../../../ui/Notices.jsx";
import { ClassShares } from "../ClassShares.jsx";

/** @import { Arrival, PathStep } from "namulab/bridge/predicting" */

/** Stands above the row's cells, to be in view while they are typed. @param {{answer: Arrival, isStale: boolean}} props */
export function RowPrediction({ answer: { target, prediction, unlogged, shares }, isStale }) {
  return (
    <div class="row-answer">
      <p class="eyebrow">{t(isStale ? "results.row.earlier" : "results.row.prediction")}</p>
      <p class="row-prediction" aria-live="polite">
        {targetText(target)}:{" "}
        <mark>
          {shares.length > 0 ? (
            <ClassMark index={prediction} label={target.classes[prediction]} />
          ) : (
            meanText(prediction)
          )}
        </mark>
      </p>
      {unlogged !== null && <p>{`${target.name}: ${meanText(unlogged)}`}</p>}
    </div>
  );
}

/** The way that a typed row took, and where it ended. @param {{answer: Arrival}} props */
export function RowAnswer({ answer }) {
  const { target, shares, rows, steps, unlisted_steps } = answer;
  return (
    <div class="card stack tight row-answer">
      {shares.length > 0 && <ClassShares classes={target.classes} shares={shares} />}
      <p class="small muted">{t("results.row.from_rows", { count: rows })}</p>
      {steps.length > 0 && (
        <ol class="small row-steps">
          {steps.map((step, index) => (
            <li key={index}>{stepText(step)}</li>
          ))}
        </ol>
      )}
      {unlisted_steps > 0 && (
        <p class="small muted">{t("results.row.more_steps", { count: unlisted_steps })}</p>
      )}
      <Notices notices={answer.notices} />
    </div>
  );
}

/** @param {PathStep} step */
function stepText({ condition, reason, new_level }) {
  if (reason === "answered") return conditionText(condition);
  const cause = t(`results.row.${new_level ? "is_new" : "is_gap"}`, { name: condition.name });
  const side = conditionText({ ...condition, gaps: false });
  return `${cause} ${t(`results.reason.${reason}`, { side })}`;
}
