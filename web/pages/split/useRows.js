import { query } from "../../base/router.js";
import { isOpening, view } from "./input.js";
import { useCandidates } from "./useCandidates.js";

/**
 * @typedef {object} Rows The rows that are drawn, with the reader's choices.
 * @property {import("namulab/bridge/split").Reading & {cuts: import("../../charts/strip/types.js").Cuts}} reading
 * @property {import("namulab/bridge/split_source").SplitSource} source
 * @property {import("./input.js").View & {cut: number | null}} choices
 * @property {(candidate: number) => void} onNeed
 */

// The opening example starts on a poor cut, so that there is something to find.
const OPENING_CUT = 2;

/** @param {import("namulab/explain/cuts").StripCuts} cuts @param {string} criterion */
function wantedCut({ candidates, scores }, criterion) {
  const asked =
    "cut" in query.value ? Number(query.value.cut) - 1 : isOpening.value ? OPENING_CUT : -1;
  return asked in candidates ? asked : (scores[criterion].best[0] ?? null);
}

/**
 * @param {import("namulab/bridge/split").Reading | null} reading
 * @param {import("namulab/requests").Params<"split.cuts">} params What `reading` answers.
 * @returns {Rows | null}
 */
export function useRows(reading, params) {
  const criterion = reading?.criterion ?? "";
  const wanted = reading && wantedCut(reading.cuts, criterion);
  const { cuts, cut, need } = useCandidates(reading?.cuts, params, wanted);
  if (!reading || !cuts) return null;
  const choices = { ...view.value, criterion, cut };
  return { reading: { ...reading, cuts }, source: params.source, choices, onNeed: need };
}
