import { createContext } from "preact";
import { call } from "../../engine/client.js";

/**
 * How the questions in view are marked. Only the course's own kinds count towards progress, and
 * have others like them.
 * @typedef {object} Marker
 * @property {(question: import("namulab/quiz/catalogue").QuizQuestion, reply: string) => Promise<import("namulab/quiz/answers").Verdict>} grade
 * @property {boolean} isOfCourse
 */

export const Marking = createContext(
  /** @type {Marker} */ ({
    grade: ({ kind, seed }, reply) => call("quiz.grade", { kind, seed, reply }),
    isOfCourse: true,
  }),
);
