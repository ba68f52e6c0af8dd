import "./QuestionCard.css";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Message } from "../../ui/Message.jsx";
import { AnswerBox } from "./AnswerBox.jsx";
import { Figure } from "./Figure.jsx";
import { OpenInLab } from "./OpenInLab.jsx";
import { Solution } from "./Solution.jsx";
import { useAttempt } from "./useAttempt.js";
import { useFocus } from "./useFocus.js";
import { answerText, say } from "./words.js";

/** @import { Question, Result, Verdict } from "./types.js" */

/**
 * @typedef {object} CardProps
 * @property {Question} question
 * @property {import("preact").ComponentChildren} heading
 * @property {boolean} takesFocus For a card that replaces the one the learner was on.
 * @property {boolean} isLast
 * @property {Result | null} earlier
 * @property {(result: Result) => void} [onResult]
 * @property {boolean} wasHinted
 * @property {() => void} [onHint]
 * @property {() => void} onNext
 * @property {() => Promise<void>} onAnother
 */

const TONES = /** @type {const} */ ({ right: "success", wrong: "warning", unread: "info" });

/** @param {{verdict: Verdict}} props */
function Feedback({ verdict: { status, note } }) {
  return (
    <div data-verdict={status}>
      <Message kind={TONES[status]}>
        {status !== "unread" && <strong>{t(`quiz.${status}`)} </strong>}
        {note && say(note)}
      </Message>
    </div>
  );
}

/** @param {CardProps} props */
export function QuestionCard(props) {
  const { question, heading, takesFocus, isLast, earlier, onResult, onNext, onAnother } = props;
  const attempt = useAttempt(question, earlier, props.wasHinted, onResult, props.onHint);
  const { reply, verdict, hinted, shown, isTried, isOver } = attempt;
  const id = useId();
  const prompt = useFocus(takesFocus);
  const solution = useFocus(shown);
  // The options are disabled once one is right, which would leave the keyboard nowhere.
  const actions = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    if (verdict?.status === "right") actions.current?.querySelector("button")?.focus();
  }, [verdict]);
  const offersCuts = question.figures.some(
    (figure) => "offers_cuts" in figure && figure.offers_cuts,
  );
  // A concept question's right option comes with its own explanation, which is all its solution.
  const isExplained = shown || (verdict?.status === "right" && verdict.note !== null);

  return (
    <section class="quiz-card card stack" aria-labelledby={id} data-kind={question.kind}>
      {heading}
      <p ref={prompt} id={id} class="quiz-prompt" tabIndex={-1}>
        {say(question.prompt)}
      </p>
      {question.figures.length > 0 && (
        <div class="quiz-figures stack">
          {question.figures.map((figure) => (
            <Figure
              key={figure.form}
              figure={figure}
              cut={reply ? Number(reply) : null}
              onCut={isOver ? undefined : (index) => attempt.change(String(index))}
            />
          ))}
        </div>
      )}
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (isOver) onNext();
          else attempt.check();
        }}
      >
        <AnswerBox
          answer={question.answer}
          reply={reply}
          onChange={attempt.change}
          isOver={isOver}
          legend={offersCuts && !isOver ? t("quiz.format.cut") : undefined}
        />
        <div class="quiz-feedback stack tight" aria-live="polite">
          {verdict && <Feedback verdict={verdict} />}
          {hinted && !isOver && (
            <Message>
              <strong>{t("quiz.hint")}: </strong>
              {say(question.hint)}
            </Message>
          )}
          <Message kind="error" notice={attempt.error} />
        </div>
        {shown && (
          <div ref={solution} class="quiz-reveal stack" tabIndex={-1}>
            <p>
              <strong>{t("quiz.solution_answer")}</strong>{" "}
              <mark>{answerText(question.answer)}</mark>
            </p>
            <Solution question={question} />
          </div>
        )}
        <div ref={actions} class="quiz-actions row">
          <Button kind="primary" type="submit">
            {t(isOver ? (isLast ? "quiz.finish" : "quiz.next") : "quiz.check")}
          </Button>
          {!isExplained && (
            <Button onClick={hinted || isOver ? attempt.showSolution : attempt.takeHint}>
              {t(hinted || isOver ? "quiz.show_solution" : "quiz.hint")}
            </Button>
          )}
          {isOver ? (
            <>
              <Button icon="shuffle" onClick={() => onAnother().catch(attempt.fail)}>
                {t("quiz.another")}
              </Button>
              <OpenInLab lab={question.lab} />
            </>
          ) : (
            <Button kind="quiet" onClick={onNext}>
              {t(isTried ? (isLast ? "quiz.finish" : "quiz.next") : "quiz.skip")}
            </Button>
          )}
        </div>
      </form>
    </section>
  );
}
