/**
 * @typedef {import("namulab/explain/strip").Group} Group
 * @typedef {import("namulab/explain/strip").Order} Order
 * @typedef {import("namulab/explain/cuts").Candidate} Candidate
 * @typedef {import("namulab/explain/cuts").Scores} Scores
 *
 * @typedef {Omit<import("namulab/explain/cuts").Cuts, "candidates"> & {candidates: Candidate[]}} Cuts
 *   Of many candidates some are null, but never one that is in view: see `useCandidates`.
 */

export {};
