/** The shape of `namulab.explain.cuts.Cuts`. */

/** @import { Condition } from "../tree/types.js" */

/** @typedef {{label: string | null, y: number[], weights: number[] | null}} Group */
/** @typedef {{groups: number[], candidates: number[], rows: number[]}} Order */

/**
 * @typedef {object} Candidate
 * @property {[Condition, Condition]} conditions
 * @property {string | null} last_left
 * @property {number[]} left
 * @property {number[]} right
 * @property {number} left_rows
 * @property {number} right_rows
 * @property {Record<string, {left: number, right: number, weighted: number}>} impurities
 * @property {{sse: number, unweighted: number} | null} errors
 *
 * @typedef {object} Scores
 * @property {import("../worked/tex.js").WorkedNode} parent
 * @property {number[]} gain
 * @property {number[]} best
 *
 * @typedef {object} Cuts
 * @property {string} name
 * @property {string} target
 * @property {(string | number | boolean)[]} classes
 * @property {Group[]} groups
 * @property {boolean} is_crowded Whether neighbouring values share a group.
 * @property {Order[]} orders
 * @property {Candidate[]} candidates Of many, some are null: see `useCandidates`. The chosen one never is.
 * @property {Record<string, Scores>} scores
 * @property {boolean} is_regression
 * @property {number[]} best_if_unweighted
 */

export {};
