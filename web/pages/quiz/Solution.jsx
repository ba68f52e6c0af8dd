import "./Solution.css";
import { Formula } from "../../ui/Formula.jsx";
import { Figure, WORKING_PLACES } from "./Figure.jsx";
import { say } from "./words.js";

/** @import { QuizQuestion } from "namulab/quiz/catalogue" */
/** @import { Step, Work } from "namulab/quiz/problem" */

const SIGNS = { "+": "+", "-": "-", "*": "\\times" };

/** Whether the places shown hold all of it. @param {Work | number} work @returns {boolean} */
function isExact(work) {
  if (typeof work !== "number") return work.terms.every(isExact);
  return Math.abs(Number(work.toFixed(WORKING_PLACES)) - work) < 1e-9;
}

/** @param {Work | number} work */
const isSum = (work) => typeof work !== "number" && ["+", "-"].includes(work.sign);

/** Brackets go round a negative term, a sum that is multiplied, and the base of a power. @param {Work | number} work @returns {string} */
function tex(work) {
  if (typeof work === "number") {
    const digits = work.toFixed(WORKING_PLACES);
    return isExact(work) ? String(Number(digits)) : digits;
  }
  const terms = work.terms.map((term) =>
    (typeof term === "number" && term < 0) || (work.sign === "*" && isSum(term))
      ? `(${tex(term)})`
      : tex(term),
  );
  if (work.sign === "entropy") return terms.map((p) => `-{${p} \\log_2 ${p}}`).join(" ");
  if (work.sign === "ln") return `\\ln ${terms[0]}`;
  if (work.sign === "/") return `\\frac{${terms[0]}}{${terms[1]}}`;
  if (work.sign === "^") {
    const base = typeof work.terms[0] === "number" ? terms[0] : `\\left(${terms[0]}\\right)`;
    return `${base}^{${terms[1]}}`;
  }
  // Braces keep each term on one line.
  return terms.map((term) => `{${term}}`).join(` ${SIGNS[work.sign]} `);
}

/** @param {Step} step */
function equation({ work, result }) {
  if (work === null || result === null) return null;
  const sign = isExact(work) && isExact(result) ? "=" : "\\approx";
  const outcome = `\\allowbreak {{} ${sign} ${tex(result)}}`;
  return <Formula tex={`\\displaystyle ${tex(work)} ${outcome}`} />;
}

/** @param {{question: QuizQuestion}} props */
export function Solution({ question }) {
  return (
    <div class="quiz-solution stack">
      {question.solution.map((part, place) =>
        part.form === "step" ? (
          <p key={place} class="quiz-step">
            {say(part.says)} {equation(part)}
          </p>
        ) : (
          <Figure key={place} figure={part} />
        ),
      )}
    </div>
  );
}
