/**
 * @typedef {import("namulab/explain/strip").Group} Group
 * @typedef {import("namulab/explain/strip").Order} Order
 * @typedef {import("namulab/explain/cuts").DescribedCut} Candidate
 * @typedef {import("namulab/explain/cuts").CutScores} Scores
 *
 * @typedef {Omit<import("namulab/explain/cuts").StripCuts, "candidates"> & {candidates: Candidate[]}} Cuts
 *   Of many candidates some are null, but never one that is in view: see `useCandidates`.
 */

export {};
