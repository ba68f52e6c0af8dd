import { scoreText } from "../../charts/scores.js";
import { rich, t } from "../../locales/index.js";

/** @typedef {import("namulab/bridge/tree").Summary} Summary */

/** The page's one result. @param {{summary: Summary}} props */
export function Result({ summary: { leaves, depth, metric, training, held_out } }) {
  return (
    <p class="tree-result" aria-live="polite">
      {t("tree.result.size", { count: leaves, depth })}{" "}
      {held_out === null
        ? rich(`tree.result.${metric}_trained`, {
            training: <mark>{scoreText(metric, training)}</mark>,
          })
        : rich(`tree.result.${metric}`, {
            held_out: <mark>{scoreText(metric, held_out)}</mark>,
            training: scoreText(metric, training),
          })}
    </p>
  );
}
