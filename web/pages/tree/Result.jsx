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
 * @property {number} held_out_rows
 * @property {number} columns_asked
 */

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
