import { useEffect, useState } from "preact/hooks";
import { href, query } from "../../base/router.js";
import { call } from "../../engine/client.js";
import { failureOf } from "../../engine/errors.js";
import { useRequest } from "../../engine/useRequest.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { rounds } from "./kept.js";
import { newQuizNumber } from "./paper.js";
import { loadProgress } from "./progress.js";
import { Run, Trail } from "./Run.jsx";
import { AnswersNote, StorageNote } from "./StorageNote.jsx";
import { singleClicks } from "./singleClicks.js";
import { isFinished, isRightAtFirst, newSitting, scoreOf } from "./sitting.js";
import { useFocus } from "./useFocus.js";
import { Waiting } from "./Waiting.jsx";

/** @import { QuizQuestion } from "namulab/quiz/catalogue" */
/** @import { ComponentChildren } from "preact" */
/** @import { Round } from "./kept.js" */
/** @import { Sitting } from "./sitting.js" */

/** @param {string[]} topics @param {string} count */
export const roundId = (topics, count) => `${topics.join(",")} ${count}`;

/** @param {string[]} topics @param {string} count @returns {Promise<Round>} */
async function deal(topics, count) {
  const params = { topics, count, seed: newQuizNumber(), saved: await loadProgress() };
  const dealt = await call("quiz.questions", params);
  return {
    ...newSitting(dealt.length),
    topics,
    asked: dealt.map(({ kind, seed }) => [kind, seed]),
  };
}

/** @param {{id: string, round: Round, takesFocus: boolean, children: ComponentChildren}} props */
function KeptRound({ id, round, takesFocus, children }) {
  const { data: questions, error, retry } = useRequest("quiz.again", { asked: round.asked });
  // A round that was over before the page opened must not pull the page down to it.
  const [wasFinished] = useState(isFinished(round));

  /** @param {(old: Sitting) => Sitting} change */
  function advance(change) {
    const old = rounds.get(id);
    if (old && String(old.asked) === String(round.asked))
      rounds.set({ ...old, ...change(old) }, id);
  }

  if (!questions) return <Waiting error={error} retry={retry} onLeave={() => rounds.forget(id)} />;
  if (!isFinished(round)) {
    return <Run questions={questions} sitting={round} onChange={advance} takesFocus={takesFocus} />;
  }
  return (
    <Summary questions={questions} sitting={round} takesFocus={!wasFinished}>
      {children}
    </Summary>
  );
}

/** @param {{questions: QuizQuestion[], sitting: Sitting, takesFocus: boolean, children: ComponentChildren}} props */
function Summary({ questions, sitting, takesFocus, children }) {
  const score = useFocus(takesFocus);
  const missed = questions.filter((_, place) => {
    const card = sitting.cards[place];
    return card.result && !isRightAtFirst(card);
  });
  const toReread = [...new Set(missed.map(({ topic }) => topic))].filter(
    (topic) => topic !== query.value.lesson,
  );
  return (
    <div class="quiz-card card stack">
      <Trail sitting={sitting} />
      <p ref={score} class="quiz-prompt" tabIndex={-1}>
        <mark>{t("quiz.score", scoreOf(sitting))}</mark>
      </p>
      {missed.length > 0 && <p class="muted">{t("quiz.summary.missed")}</p>}
      {toReread.length > 0 && (
        <p class="row">
          {t("quiz.summary.reread")}
          {toReread.map((lesson) => (
            <a key={lesson} href={href("learn", { lesson })}>
              {t(`quiz.topics.${lesson}`)}
            </a>
          ))}
        </p>
      )}
      <div class="row">{children}</div>
    </div>
  );
}

/**
 * Short rounds of questions, each chosen by the progress so far and kept until the next is asked
 * for. `children` are more ways on from the end of a round.
 * @param {{topics: string[], count: string, children?: ComponentChildren}} props
 */
export function Practice({ topics, count, children }) {
  const id = roundId(topics, count);
  const round = rounds.get(id);
  const [takesFocus, setTakesFocus] = useState(false);
  const [error, setError] = useState(
    /** @type {import("../../engine/errors.js").Failure | null} */ (null),
  );

  function next() {
    setError(null);
    deal(topics, count).then(
      (dealt) => rounds.set(dealt, id),
      (cause) => setError(failureOf(cause, "internal_error")),
    );
  }

  function again() {
    setTakesFocus(true);
    next();
  }

  useEffect(() => {
    // A failure to load progress shows again with the first answer.
    if (round) loadProgress().catch(() => {});
    else next();
  }, [round === undefined]);

  return (
    <div class="stack" onClickCapture={singleClicks}>
      <AnswersNote kept={rounds} id={id} />
      {round && !error ? (
        <KeptRound key={String(round.asked)} id={id} round={round} takesFocus={takesFocus}>
          <Button kind="primary" onClick={again}>
            {t("quiz.summary.again")}
          </Button>
          {children}
        </KeptRound>
      ) : (
        <Waiting error={error} retry={next} />
      )}
      <StorageNote />
    </div>
  );
}
