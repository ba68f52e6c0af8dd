import { useContext, useState } from "preact/hooks";
import { failureOf } from "../../engine/errors.js";
import { Marking } from "./marking.js";
import { recordTry } from "./progress.js";
import { graded, isRightAtFirst, isSolved, revealed } from "./sitting.js";

/** @import { Verdict } from "namulab/quiz/answers" */
/** @import { QuizQuestion } from "namulab/quiz/catalogue" */
/** @import { Failure } from "../../engine/errors.js" */
/** @import { Card } from "./sitting.js" */

/** @type {Verdict} */
const RIGHT = { status: "right", note: null };

/**
 * What a learner can do at one question. Only the first graded reply, or asking for the solution
 * before any, counts towards progress.
 * @param {QuizQuestion} question
 * @param {Card} card
 * @param {(change: (old: Card) => Card) => void} onChange Calls `change` once, with the latest card.
 */
export function useCard(question, card, onChange) {
  const { grade, isOfCourse } = useContext(Marking);
  const [verdict, setVerdict] = useState(/** @type {Verdict | null} */ (null));
  const [error, setError] = useState(/** @type {Failure | null} */ (null));

  /** @param {unknown} cause */
  const fail = (cause) => setError(failureOf(cause, "internal_error"));

  /** @param {(old: Card) => Card} change */
  function conclude(change) {
    onChange((old) => {
      const next = change(old);
      if (!old.result && isOfCourse) recordTry(question.kind, isRightAtFirst(next)).catch(fail);
      return next;
    });
  }

  async function check() {
    // Cleared first, so that the same verdict twice is announced twice.
    setVerdict(null);
    setError(null);
    const { reply } = card;
    const found = await grade(question, reply);
    setVerdict(found);
    if (found.status !== "unread") conclude((old) => graded(old, reply, found.status === "right"));
  }

  return {
    verdict: verdict ?? (isSolved(card) ? RIGHT : null),
    error,
    isOfCourse,
    isOver: card.shown || isSolved(card),
    fail,
    check: () => check().catch(fail),
    /** @param {string} reply */
    change(reply) {
      onChange((old) => ({ ...old, reply }));
      setVerdict(null);
    },
    takeHint: () => onChange((old) => ({ ...old, hinted: true })),
    showSolution: () => conclude(revealed),
  };
}
