import "./QuestionCard.css";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { fetchedLater } from "../../ui/fetchedLater.jsx";
import { Message } from "../../ui/Message.jsx";
import { AnswerBox } from "./AnswerBox.jsx";
import { Figure } from "./Figure.jsx";
import { Solution } from "./Solution.jsx";
import { TopicTerms } from "./TopicTerms.jsx";
import { useCard } from "./useCard.js";
import { useFocus } from "./useFocus.js";
import { answerText, say } from "./words.js";

/** @import { Verdict } from "namulab/quiz/answers" */
/** @import { QuizQuestion } from "namulab/quiz/catalogue" */
/** @import { Card } from "./sitting.js" */

const OpenInLab = fetchedLater(async () => (await import("./OpenInLab.jsx")).OpenInLab);

/**
 * @typedef {object} CardProps
 * @property {QuizQuestion} question
 * @property {import("preact").ComponentChildren} heading
 * @property {boolean} takesFocus For a card that replaces the one the learner was on.
 * @property {boolean} isLast
 * @property {Card} card
 * @property {(change: (old: Card) => Card) => void} onChange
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
  const { question, heading, takesFocus, isLast, card, onChange, onNext, onAnother } = props;
  const attempt = useCard(question, card, onChange);
  const { verdict, isOver } = attempt;
  const { reply, hinted, shown, result } = card;
  const id = useId();
  const prompt = useFocus(takesFocus);
  // What was done before the page opened must not pull the page down to the card.
  const [atFirst] = useState({ shown, isOver, hinted });
  const solution = useFocus(shown && !atFirst.shown);
  // The options are disabled once one is right, which would leave the keyboard nowhere.
  const actions = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    if (isOver && !shown && !atFirst.isOver) actions.current?.querySelector("button")?.focus();
  }, [isOver]);
  // On a phone, a verdict or a hint may push the buttons off the screen.
  useLayoutEffect(() => {
    if ((verdict && !isOver) || hinted !== atFirst.hinted)
      actions.current?.scrollIntoView({ block: "nearest" });
  }, [verdict, hinted]);
  const offersCuts = question.figures.some(
    (figure) => "offers_cuts" in figure && figure.offers_cuts,
  );
  // A concept question's right option comes with its own explanation, which is all its solution.
  const isExplained = shown || (verdict?.status === "right" && verdict.note !== null);

  return (
    <section class="quiz-card card stack" aria-labelledby={id} data-kind={question.kind}>
      {heading}
      <div class="quiz-given stack">
        <p ref={prompt} id={id} class="quiz-prompt" tabIndex={-1}>
          {say(question.prompt)}
        </p>
        {question.figures.length > 0 && (
          <div class="quiz-figures stack">
            {question.figures.map((figure, place) => (
              <Figure
                key={place}
                figure={figure}
                cut={reply ? Number(reply) : null}
                onCut={isOver ? undefined : (index) => attempt.change(String(index))}
              />
            ))}
          </div>
        )}
      </div>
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
        {hinted && !isOver && <TopicTerms topic={question.topic} />}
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
          {isOver && attempt.isOfCourse && (
            <>
              <Button icon="shuffle" onClick={() => onAnother().catch(attempt.fail)}>
                {t("quiz.another")}
              </Button>
              <OpenInLab lab={question.lab} />
            </>
          )}
          {!isOver && (
            <Button kind="quiet" onClick={onNext}>
              {t(result ? (isLast ? "quiz.finish" : "quiz.next") : "quiz.skip")}
            </Button>
          )}
        </div>
      </form>
    </section>
  );
}
