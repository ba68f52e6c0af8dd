import { count, fixed, percent, short } from "../base/format.js";
import { t } from "../locales/words.js";

const IN_TARGET_UNITS = ["mae", "mse", "rmse"];
export const BY_CLASS = ["precision", "recall", "f1"];
export const SHARES = ["accuracy", "error", ...BY_CLASS];
const LOSSES = [...IN_TARGET_UNITS, "error", "log_loss", "brier"];

/** A score as every page writes it: a share as 83.9%, the target's units to four digits at least, the rest to three places.
 * @param {string} metric @param {number | null | undefined} value
 * @param {number | null} [beside] The score of which `value` is an error or a change, to be rounded as it is. */
export function scoreText(metric, value, beside = value) {
  const size = Math.abs(beside ?? 0);
  if (SHARES.includes(metric)) return percent(value);
  if (!IN_TARGET_UNITS.includes(metric)) return fixed(value);
  if (size < 10) return short(value);
  return size < 1000 ? fixed(value, 2) : count(value);
}

/** A score's name, with the class that it is about. @param {string} metric @param {string | null} positive */
export function scoreName(metric, positive) {
  const name = t(`metrics.${metric}`);
  const isOfClass = positive !== null && BY_CLASS.includes(metric);
  return isOfClass ? `${name} (${positive})` : name;
}

/** A score's name on an axis, saying which way is better. @param {string} metric */
export function scoreAxisText(metric) {
  return t(`metrics.${LOSSES.includes(metric) ? "lower" : "higher"}_is_better`, {
    name: t(`metrics.${metric}`),
  });
}
