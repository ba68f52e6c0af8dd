/** The replies of bridge/prune.py. Arrays are by step, from the largest tree to the smallest. */

/**
 * @typedef {object} Path
 * @property {number[]} alphas
 * @property {number[]} steps The true number of each: a long path is listed only in part.
 * @property {number} whole_from From this α on, no step is left out.
 * @property {number[]} reached_at
 * @property {number[]} short_alphas
 * @property {number[]} leaves
 * @property {number[]} risks
 * @property {import("../../charts/tree/types.js").Drawing} drawing
 * @property {number[]} gone_at By drawn node.
 *
 * @typedef {object} Curve
 * @property {string} metric
 * @property {number[]} training
 * @property {number[]} score
 * @property {number[]} error
 * @property {number} best
 * @property {number} one_se
 * @property {number} one_se_limit
 * @property {boolean[]} is_near_best
 *
 * @typedef {object} Pruning The reply to "prune.path".
 * @property {Path} path
 * @property {Curve | null} curve Null when the folds cannot be made; `notices` then says why.
 * @property {string} kind
 * @property {string} metric
 * @property {string[]} metrics
 * @property {{train: number, validation: number, test: number}} rows
 * @property {import("../../locales/index.js").Notice[]} notices
 *
 * @typedef {{kind?: string, count?: number, seed?: number}} Scheme How to validate.
 * @typedef {import("namulab/bridge/lab").LabSpec} Lab
 */

export {};
