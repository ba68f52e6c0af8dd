import { percent } from "../../base/format.js";
import { scoreText } from "../../charts/scores.js";
import { rich, t } from "../../locales/index.js";

/**
 * @typedef {object} Summary
 * @property {number} leaves
 * @property {number} depth
 * @property {"accuracy" | "mae"} metric
 * @property {number} training
 * @property {number | null} held_out
 * @property {boolean} is_random_split
 * @property {number} features
 */

/** @param {Summary["metric"]} metric @param {number} score */
export function headlineText(metric, score) {
  return metric === "accuracy" ? percent(score) : scoreText(metric, score);
}

/** The page's one result. @param {{summary: Summary}} props */
export function Result({ summary: { leaves, depth, metric, training, held_out } }) {
  return (
    <p class="tree-result" aria-live="polite">
      {t("tree.result.size", { count: leaves, depth })}{" "}
      {held_out === null
        ? rich(`tree.result.${metric}_trained`, {
            training: <mark>{headlineText(metric, training)}</mark>,
          })
        : rich(`tree.result.${metric}`, {
            held_out: <mark>{headlineText(metric, held_out)}</mark>,
            training: headlineText(metric, training),
          })}
    </p>
  );
}
