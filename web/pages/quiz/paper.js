/** A quiz as the query of a link. Python checks the values. */

/** @typedef {{topics: string[], count: string, seed: string, numbers?: string}} Paper */

export const TOPICS = [
  "questions",
  "impurity",
  "gain",
  "cuts",
  "regression",
  "stopping",
  "pruning",
  "validation",
  "missing",
  "reading",
  "branches",
  "significance",
  "forests",
  "boosting",
];

export const DEFAULT_COUNT = 10;
export const MOST_QUESTIONS = 40;
const NEWEST_EDITION = 2;

/** The value of `numbers` that gives each visitor a set of their own. */
export const OWN_NUMBERS = "own";

/** Short enough to read out to a class. */
export function randomSeed() {
  return Math.floor(Math.random() * 100_000);
}

/** A quiz number that draws from every kind of question there is today. */
export function newQuizNumber() {
  return `${NEWEST_EDITION}-${randomSeed()}`;
}

/** @param {string} text */
export function isQuizNumber(text) {
  const found = /^(?:([1-9])-)?\d{1,9}$/.exec(text);
  return found !== null && Number(found[1] ?? 1) <= NEWEST_EDITION;
}

/** @param {string} text */
export function isCount(text) {
  return /^\d{1,2}$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_QUESTIONS;
}

/** @param {Record<string, string>} query */
export function topicsOf(query) {
  return (query.topics ?? "").split(",").filter(Boolean);
}

/** @param {Record<string, string>} query @returns {Paper} */
export function paperOf(query) {
  const { count = String(DEFAULT_COUNT), seed, numbers } = query;
  return { topics: topicsOf(query), count, seed, numbers };
}
