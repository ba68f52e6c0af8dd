import "./size.css";
import { scoreText } from "../../charts/scores.js";
import { t } from "../../locales/index.js";
import { Stat } from "../../ui/Stat.jsx";
import { metricText } from "./metric.js";
import { verdictAt } from "./steps.js";

/** A pruned tree's scores, each with the rows behind it, and what they say of its size.
 * @param {{pruning: import("namulab/bridge/prune").PruningStudy, step: number}} props */
export function Scores({ pruning: { path, curve, held_out, kind, folds, rows }, step }) {
  if (!curve) return null;
  const { metric, training, score, error } = curve;
  const name = metricText(curve, path.drawing.target);
  const isFolded = kind !== "holdout";
  const heldOutRows = t("prune.rows.held_out", { count: rows.validation });
  return (
    <div class="size-scores">
      <Stat
        label={t("prune.rows.training", { count: rows.train })}
        value={scoreText(metric, training[step])}
        note={name}
      />
      <Stat
        label={isFolded ? t("prune.rows.folds", { folds }) : heldOutRows}
        value={<mark>{scoreText(metric, score[step])}</mark>}
        note={t(isFolded ? "prune.of_those" : "prune.give_or_take", {
          error: scoreText(metric, error[step], score[step]),
        })}
      />
      {held_out && (
        <Stat
          label={heldOutRows}
          value={scoreText(metric, held_out[step])}
          note={t("prune.not_used")}
        />
      )}
      <p class="size-verdict" aria-live="polite">
        {t(`prune.verdict.${verdictAt(curve, step)}`)}
      </p>
    </div>
  );
}
