import "./Sheet.css";
import { t } from "../../locales/index.js";
import { Figure } from "./Figure.jsx";
import { Solution } from "./Solution.jsx";
import { answerText, areShort, formatText, optionLetter, say, valueText } from "./words.js";

/** @import { QuizQuestion } from "namulab/quiz/catalogue" */
/** @import { Answer } from "./words.js" */

/** @param {{label: string}} props */
function Blank({ label }) {
  return (
    <span class="quiz-blank">
      {label}: <span />
    </span>
  );
}

/** @param {{labels: string[]}} props */
function Options({ labels }) {
  return (
    <ul class={areShort(labels) ? "sheet-options" : "sheet-options long"}>
      {labels.map((label, place) => (
        <li key={label} class="sheet-option">
          <span>{optionLetter(place)}</span> {label}
        </li>
      ))}
    </ul>
  );
}

/** @param {{question: QuizQuestion}} props */
function Given({ question: { prompt, figures } }) {
  return (
    <>
      <p>{say(prompt)}</p>
      {figures.map((figure, place) => (
        <div key={place} class="sheet-figure stack">
          <Figure figure={figure} />
        </div>
      ))}
    </>
  );
}

/** @param {{question: QuizQuestion}} props */
export function Asked({ question }) {
  const { answer } = question;
  return (
    <>
      <Given question={question} />
      {answer.form === "choice" ? (
        <Options labels={answer.options.map(({ label }) => say(label))} />
      ) : (
        <p class="sheet-answer">
          <span class="muted small">{formatText(answer)}</span>
          <Blank label={t("quiz.sheet.blank")} />
        </p>
      )}
    </>
  );
}

/** The range that the grader passes. @param {{answer: Answer}} props */
function Accepted({ answer }) {
  if (answer.form !== "number" || answer.accepted.low === answer.accepted.high) return null;
  const [low, high] = [answer.accepted.low, answer.accepted.high].map((end) =>
    valueText(answer, end),
  );
  return <span class="muted small">{t("quiz.sheet.accepted", { low, high })}</span>;
}

/** What marking will turn up, and what it means. @param {{answer: Answer}} props */
function Mistakes({ answer }) {
  if (answer.form === "choice") return null;
  return (
    <div class="sheet-mistakes small">
      <strong>{t("quiz.sheet.mistakes")}</strong>
      <ul>
        {Object.entries(answer.mistakes).map(([name, value]) => (
          <li key={name}>
            <strong>{valueText(answer, value)}:</strong> {say({ code: `problems.mistake.${name}` })}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** @param {{question: QuizQuestion, withSolution: boolean}} props */
function Answered({ question, withSolution }) {
  return (
    <>
      {withSolution && <Given question={question} />}
      <p>
        {withSolution && `${t("quiz.solution_answer")} `}
        <strong>{answerText(question.answer, { lettered: true })}</strong>{" "}
        <Accepted answer={question.answer} />
      </p>
      {withSolution && (
        <>
          <Solution question={question} />
          <Mistakes answer={question.answer} />
        </>
      )}
    </>
  );
}

/** @param {{about: string, isKey: boolean, children: import("preact").ComponentChildren}} props */
export function SheetFrame({ about, isKey, children }) {
  return (
    <article class="sheet card">
      <header class="stack tight">
        <h2>
          {t("shell.name")} · {t(isKey ? "quiz.sheet.key" : "quiz.sheet.questions")}
        </h2>
        <p class="muted small">{about}</p>
        {!isKey && (
          <p class="sheet-student">
            <Blank label={t("quiz.record.name")} />
            <Blank label={t("quiz.record.date")} />
          </p>
        )}
      </header>
      {children}
    </article>
  );
}

/** @param {{questions: QuizQuestion[], isKey: boolean, withSolutions: boolean}} props */
export function SheetQuestions({ questions, isKey, withSolutions }) {
  return (
    <ol>
      {questions.map((question, place) => (
        <li key={`${question.kind} ${question.seed}`}>
          <strong aria-hidden="true">{place + 1}.</strong>
          <div class="stack tight">
            {isKey ? (
              <Answered question={question} withSolution={withSolutions} />
            ) : (
              <Asked question={question} />
            )}
          </div>
        </li>
      ))}
    </ol>
  );
}
