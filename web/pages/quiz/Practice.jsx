import { useEffect, useState } from "preact/hooks";
import { href, query } from "../../base/router.js";
import { call } from "../../engine/client.js";
import { failureOf } from "../../engine/errors.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { randomSeed } from "./paper.js";
import { loadProgress } from "./progress.js";
import { Run, Trail } from "./Run.jsx";
import { StorageNote } from "./StorageNote.jsx";
import { isRightAtFirst, newSitting, scoreText } from "./sitting.js";
import { useFocus } from "./useFocus.js";
import { Waiting } from "./Waiting.jsx";

/** @import { Question } from "./types.js" */
/** @typedef {{topics: string[], count: string, children?: import("preact").ComponentChildren}} PracticeProps */

/** @param {PracticeProps & {takesFocus: boolean, onAgain: () => void}} props */
function Round({ topics, count, takesFocus, onAgain, children }) {
  const [questions, setQuestions] = useState(/** @type {Question[] | null} */ (null));
  const [sitting, setSitting] = useState(newSitting([]));
  const [error, setError] = useState(
    /** @type {import("../../engine/errors.js").Failure | null} */ (null),
  );

  async function deal() {
    const params = { topics, count, seed: String(randomSeed()), saved: await loadProgress() };
    const dealt = /** @type {Question[]} */ (await call("quiz.questions", params));
    setSitting(newSitting(dealt));
    setQuestions(dealt);
  }
  useEffect(() => {
    deal().catch((cause) => setError(failureOf(cause, "internal_error")));
  }, []);

  if (!questions) return <Waiting error={error} retry={onAgain} />;
  if (sitting.place < questions.length) {
    return (
      <Run questions={questions} sitting={sitting} onChange={setSitting} takesFocus={takesFocus} />
    );
  }
  return (
    <Summary questions={questions} sitting={sitting}>
      <Button kind="primary" onClick={onAgain}>
        {t("quiz.summary.again")}
      </Button>
      {children}
    </Summary>
  );
}

/** @param {{questions: Question[], sitting: import("./sitting.js").Sitting, children: import("preact").ComponentChildren}} props */
function Summary({ questions, sitting, children }) {
  const score = useFocus(true);
  const missed = questions.filter((_, place) => {
    const result = sitting.results[place];
    return result && !isRightAtFirst(result);
  });
  const toReread = [...new Set(missed.map(({ topic }) => topic))].filter(
    (topic) => topic !== query.value.lesson,
  );
  return (
    <div class="quiz-card card stack">
      <Trail sitting={sitting} />
      <p ref={score} class="quiz-prompt" tabIndex={-1}>
        <mark>{scoreText(sitting)}</mark>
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
 * Short rounds of questions, each chosen by the progress so far. `children` are more ways on from
 * the end of a round.
 * @param {PracticeProps} props
 */
export function Practice(props) {
  const [round, setRound] = useState(0);
  return (
    <div class="stack">
      <Round key={round} {...props} takesFocus={round > 0} onAgain={() => setRound(round + 1)} />
      <StorageNote />
    </div>
  );
}
