/** What is kept of quizzes, apart from progress: rounds of practice, and attempts at set quizzes. */
import { isText, keeper } from "../../work/keeper.js";
import { isSitting, newSitting } from "./sitting.js";

/** @import { Result, Sitting } from "./sitting.js" */

/**
 * @typedef {Sitting & {topics: string[], asked: [kind: string, seed: number][]}} Round
 * @typedef {Sitting & {attempt: number, name: string, finished: number | null}} Attempt
 */

/** @param {Round} round */
function isRound(round) {
  return (
    isSitting(round) && round.topics.every(isText) && round.asked.length === round.cards.length
  );
}

/** @param {Attempt} kept */
function isAttempt(kept) {
  const { attempt, name, finished } = kept;
  const isTime = finished === null || Number.isInteger(finished);
  return isSitting(kept) && Number.isInteger(attempt) && isText(name) && isTime;
}

/** @param {unknown} value @returns {Attempt} */
function fromVersion1(value) {
  const { results, hints, ...rest } =
    /** @type {Omit<Attempt, "cards"> & {results: (Result | null)[], hints: number[]}} */ (value);
  const cards = results.map((result, place) => ({
    reply: result && result.outcome !== "retried" ? result.reply : "",
    hinted: hints.includes(place),
    shown: result?.outcome === "shown",
    result,
  }));
  return { ...rest, cards };
}

/** @param {number} size @returns {Attempt} */
export function newAttempt(size, attempt = 1, name = "") {
  return { ...newSitting(size), attempt, name, finished: null };
}

/** The latest round for each choice of topics and count. */
export const rounds = keeper({ kind: "quiz", part: "round", isWhole: isRound });

/** This tab's attempt at each set quiz. Another tab may be another student's. */
export const attempts = keeper({
  kind: "quiz",
  part: "sitting",
  lasts: "tab",
  version: 2,
  upgrade: fromVersion1,
  isWhole: isAttempt,
});

/** The latest attempt in any tab, which a new tab offers to take up. */
export const lastAttempts = keeper({ kind: "quiz", part: "last-sitting", isWhole: isAttempt });

/** The set that `numbers=own` drew for each quiz. */
export const ownNumbers = keeper({
  kind: "quiz",
  part: "numbers",
  isWhole: (/** @type {number} */ set) => Number.isInteger(set),
});
