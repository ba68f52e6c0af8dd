/**
 * What namulab/bridge/tree_node.py sends.
 *
 * @typedef {import("../../../charts/tree/types.js").Condition} Condition
 * @typedef {import("../picks.js").Pick} Pick
 *
 * @typedef {object} Gaps
 * @property {string} policy "asked" where the question is "is missing".
 * @property {number} count
 * @property {boolean} left
 * @property {string | null} fill
 * @property {{left: Condition, agreement: number, adjusted: number}[]} surrogates
 *
 * @typedef {object} About
 * @property {string} path
 * @property {Condition[]} rule
 * @property {{reason: string, limit: number | null}} [stop]
 * @property {boolean} [classes_tie] Whether a leaf has no one heaviest class.
 * @property {{left: Condition, gain: number, picked: boolean, gaps: Gaps}} [split]
 *
 * @typedef {object} Candidate
 * @property {Pick} pick
 * @property {Condition} left
 * @property {number} gain
 * @property {number} left_rows
 * @property {number} right_rows
 * @property {string | null} ruled_out
 * @property {boolean} is_best
 *
 * @typedef {object} Rival
 * @property {string} name
 * @property {Candidate | null} best
 * @property {number} count
 * @property {number} tied
 * @property {number} ruled_out
 * @property {Candidate | null} best_ruled_out
 * @property {number | null} many_way_gain With a branch for each level, if there are over two.
 * @property {number[]} spark
 *
 * @typedef {{path: string, tied: number, rivals: Rival[]}} Rivals
 *
 * @typedef {object} ColumnCuts
 * @property {string} path
 * @property {string} name
 * @property {"number" | "date" | "category"} kind
 * @property {string[]} levels
 * @property {boolean} learns_gap_side
 * @property {Candidate[]} candidates
 * @property {number} count
 *
 * @typedef {object} Trial
 * @property {[Condition, Condition]} sides
 * @property {import("../../../charts/worked/tex.js").WorkedCut} worked
 * @property {number} scored_share
 * @property {number} gain
 */

export {};
