import { classColor, seriesColor } from "../../ui/classes.js";

/** @import { Drawing, DrawnNode } from "./types.js" */

/** Regression has one hue, which deepens as the mean rises. */
export const MEAN_COLOR = seriesColor(3);

/** The colour of what a node predicts, and how deep it is, from 0 to 1.
 * @param {Drawing} drawing @param {DrawnNode} node */
export function paintOf({ mean_range }, { prediction, proportions }) {
  if (!mean_range) return { color: classColor(prediction), depth: proportions[prediction] ** 2 };
  const [low, high] = mean_range;
  return { color: MEAN_COLOR, depth: high > low ? (prediction - low) / (high - low) : 0.5 };
}

/** Shares laid end to end, leaving out the empty ones. @param {readonly number[]} amounts */
export function stack(amounts, total = amounts.reduce((sum, amount) => sum + amount, 0)) {
  let end = 0;
  return amounts.flatMap((amount, index) => {
    const start = end;
    end += amount / total;
    return amount > 0 ? [{ index, start, size: end - start }] : [];
  });
}

export const FADED = 0.16;
