import "./Run.css";
import { useState } from "preact/hooks";
import { call } from "../../engine/client.js";
import { t } from "../../locales/index.js";
import { Icon } from "../../ui/Icon.jsx";
import { QuestionCard } from "./QuestionCard.jsx";
import { isRightAtFirst } from "./sitting.js";

/** @import { Question, Result } from "./types.js" */

/** @import { Sitting } from "./sitting.js" */

/** @param {{sitting: Sitting}} props */
export function Trail({ sitting: { place, results } }) {
  // Alone in a corner, a cross would pass for a button that closes the card.
  if (results.length === 1) return null;
  return (
    <span class="quiz-trail" aria-hidden="true">
      {results.map((result, index) => {
        const mark = result && (isRightAtFirst(result) ? "right" : "missed");
        return (
          <span key={index} class={index === place ? "current" : undefined} data-mark={mark}>
            {mark && <Icon name={mark === "right" ? "check" : "close"} />}
          </span>
        );
      })}
    </span>
  );
}

/**
 * The questions of a quiz, one at a time. "Another like this" is an aside: it counts towards
 * progress but not towards the quiz.
 * @param {{questions: Question[], sitting: Sitting, onChange: (change: (old: Sitting) => Sitting) => void, takesFocus: boolean}} props
 */
export function Run({ questions, sitting, onChange, takesFocus }) {
  const { place, results, hints } = sitting;
  const [aside, setAside] = useState(
    /** @type {{place: number, question: Question} | null} */ (null),
  );
  const [firstPlace] = useState(place);
  const extra = aside?.place === place ? aside.question : null;
  const question = extra ?? questions[place];

  async function another() {
    const { kind, seed } = question;
    setAside({
      place,
      question: /** @type {Question} */ (await call("quiz.another", { kind, seed })),
    });
  }

  /** @param {Result} result */
  function keep(result) {
    onChange((old) => ({
      ...old,
      results: old.results.map((each, at) => (at === place ? result : each)),
    }));
  }

  const keepHint = () => onChange((old) => ({ ...old, hints: [...old.hints, place] }));

  const position = t("quiz.position", { number: place + 1, total: questions.length });
  return (
    <QuestionCard
      key={`${place} ${question.kind} ${question.seed}`}
      question={question}
      heading={
        <p class="quiz-heading">
          <span class="eyebrow">
            {extra ? t("quiz.extra") : position}{" "}
            <span class="quiz-topic">{t(`quiz.topics.${question.topic}`)}</span>
          </span>
          <Trail sitting={sitting} />
        </p>
      }
      takesFocus={takesFocus || place !== firstPlace || extra !== null}
      isLast={place === questions.length - 1}
      earlier={extra ? null : results[place]}
      onResult={extra ? undefined : keep}
      wasHinted={!extra && hints.includes(place)}
      onHint={extra ? undefined : keepHint}
      onNext={() => onChange((old) => ({ ...old, place: place + 1 }))}
      onAnother={another}
    />
  );
}
