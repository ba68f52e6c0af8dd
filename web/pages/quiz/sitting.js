/** One run through a quiz: the question in hand, and how each has gone. */

/**
 * @typedef {"right" | "hinted" | "retried" | "wrong" | "shown"} Outcome
 * @typedef {{outcome: Outcome, reply: string}} Result `reply` is the first one that was graded.
 *
 * @typedef {object} Card What a learner has done at one question.
 * @property {string} reply What is typed, or the place of the chosen option.
 * @property {boolean} hinted
 * @property {boolean} shown Whether the solution was seen.
 * @property {Result | null} result Null until a reply is graded or the solution is seen.
 *
 * @typedef {{place: number, cards: Card[]}} Sitting
 */

/** @type {Outcome[]} */
const OUTCOMES = ["right", "hinted", "retried", "wrong", "shown"];

/** @type {Card} */
export const BLANK_CARD = { reply: "", hinted: false, shown: false, result: null };

/** @param {number} size @returns {Sitting} */
export function newSitting(size) {
  return { place: 0, cards: Array.from({ length: size }, () => BLANK_CARD) };
}

/** @param {Card} card */
function isCard({ reply, result }) {
  const isResult =
    result === null || (OUTCOMES.includes(result.outcome) && typeof result.reply === "string");
  return isResult && typeof reply === "string";
}

/** Checks what was stored. @param {Sitting} sitting */
export function isSitting({ place, cards }) {
  return Number.isInteger(place) && place >= 0 && place <= cards.length && cards.every(isCard);
}

/** @param {Sitting} sitting */
export function isBegun({ place, cards }) {
  return place > 0 || cards.some(({ reply, hinted, result }) => reply || hinted || result);
}

/** @param {Sitting} sitting */
export function isFinished({ place, cards }) {
  return place === cards.length;
}

/** @param {Card} card */
export function isRightAtFirst({ result }) {
  return result?.outcome === "right" || result?.outcome === "hinted";
}

/** @param {Card} card */
export function isSolved(card) {
  return isRightAtFirst(card) || card.result?.outcome === "retried";
}

/** @param {Sitting} sitting */
export function scoreOf({ cards }) {
  return { right: cards.filter(isRightAtFirst).length, total: cards.length };
}

/** The card once `reply` is graded. @param {Card} card @param {string} reply @param {boolean} isRight @returns {Card} */
export function graded(card, reply, isRight) {
  const { result, hinted, shown } = card;
  if (shown || isSolved(card)) return card;
  if (result) return isRight ? { ...card, reply, result: { ...result, outcome: "retried" } } : card;
  if (!isRight) return { ...card, result: { outcome: "wrong", reply } };
  return { ...card, reply, result: { outcome: hinted ? "hinted" : "right", reply } };
}

/** The card once its solution is seen. @param {Card} card @returns {Card} */
export function revealed(card) {
  return { ...card, shown: true, result: card.result ?? { outcome: "shown", reply: "" } };
}
