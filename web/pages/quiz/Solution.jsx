import "./Solution.css";
import { Formula } from "../../ui/Formula.jsx";
import { Figure, WORKING_PLACES } from "./Figure.jsx";
import { say } from "./words.js";

/** @import { Question, Step, Work } from "./types.js" */

const SIGNS = { "+": "+", "-": "-", "*": "\\times" };

/** @param {number} value */
function rounded(value) {
  return Number(value.toFixed(WORKING_PLACES));
}

/** Sums stand only on the outside or in a fraction, so no brackets are needed. @param {Work | number} work @returns {string} */
function tex(work) {
  if (typeof work === "number") return String(rounded(work));
  const terms = work.terms.map(tex);
  if (work.sign === "log2") return `\\log_2 ${terms[0]}`;
  if (work.sign === "/") return `\\frac{${terms[0]}}{${terms[1]}}`;
  return terms.join(` ${SIGNS[work.sign]} `);
}

/** @param {Step} step */
function equation({ work, result }) {
  if (result === null) return null;
  const sign = Math.abs(rounded(result) - result) < 1e-9 ? "=" : "\\approx";
  return <Formula tex={`\\displaystyle ${work ? tex(work) : ""} ${sign} ${tex(result)}`} />;
}

/** @param {{question: Question}} props */
export function Solution({ question }) {
  return (
    <div class="quiz-solution stack">
      {question.solution.map((part, place) =>
        part.form === "step" ? (
          <p key={place} class="quiz-step">
            <span>{say(part.says)}</span> {equation(part)}
          </p>
        ) : (
          <Figure key={place} figure={part} />
        ),
      )}
    </div>
  );
}
