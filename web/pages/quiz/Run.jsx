import "./Run.css";
import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { call } from "../../engine/client.js";
import { t } from "../../locales/index.js";
import { Icon } from "../../ui/Icon.jsx";
import { QuestionCard } from "./QuestionCard.jsx";
import { BLANK_CARD, isRightAtFirst } from "./sitting.js";

/** @import { QuizQuestion } from "namulab/quiz/catalogue" */
/** @import { Card, Sitting } from "./sitting.js" */

/** @param {{sitting: Sitting}} props */
export function Trail({ sitting: { place, cards } }) {
  // Alone in a corner, a cross would pass for a button that closes the card.
  if (cards.length === 1) return null;
  return (
    <span class="quiz-trail" aria-hidden="true">
      {cards.map((card, index) => {
        const mark = card.result && (isRightAtFirst(card) ? "right" : "missed");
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
 * @param {{questions: QuizQuestion[], sitting: Sitting, onChange: (change: (old: Sitting) => Sitting) => void, takesFocus: boolean}} props
 */
export function Run({ questions, sitting, onChange, takesFocus }) {
  const { place, cards } = sitting;
  const aside = useSignal(
    /** @type {{place: number, question: QuizQuestion, card: Card} | null} */ (null),
  );
  const [firstPlace] = useState(place);
  const extra = aside.value?.place === place ? aside.value : null;
  const question = extra?.question ?? questions[place];

  async function another() {
    const { kind, seed } = question;
    aside.value = { place, question: await call("quiz.another", { kind, seed }), card: BLANK_CARD };
  }

  /** @param {(old: Card) => Card} change */
  function changeCard(change) {
    if (!extra)
      onChange((old) => ({ ...old, cards: old.cards.with(place, change(old.cards[place])) }));
    else if (aside.value?.question === question)
      aside.value = { ...aside.value, card: change(aside.value.card) };
  }

  const position = t("quiz.position", { number: place + 1, total: questions.length });
  return (
    <div class="presentable" data-whole>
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
        card={extra?.card ?? cards[place]}
        onChange={changeCard}
        onNext={() => onChange((old) => ({ ...old, place: place + 1 }))}
        onAnother={another}
      />
    </div>
  );
}
