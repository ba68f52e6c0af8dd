/**
 * What namulab/study/metrics.py and namulab/bridge/results.py send.
 *
 * @typedef {{metric: string, value: number | null, baseline: number | null}} Score
 *
 * @typedef {object} Report
 * @property {number} rows
 * @property {number} abstained
 * @property {Score[]} scores
 * @property {number[][] | null} confusion By true class, then by predicted class.
 * @property {Record<"precision" | "recall" | "f1", number[]> | null} by_class
 *
 * @typedef {object} Scores
 * @property {import("../../../charts/tree/types.js").Target} target
 * @property {number} baseline The class's index or the mean that the baseline always answers.
 * @property {Report} training
 * @property {Report | null} validation
 * @property {boolean} weighted
 * @property {boolean} has_categories
 */

export const PARTS = /** @type {const} */ (["training", "validation"]);
