import { useEffect, useState } from "preact/hooks";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { attempts, lastAttempts, newAttempt } from "./kept.js";
import { loadProgress } from "./progress.js";
import { Record } from "./Record.jsx";
import { Run } from "./Run.jsx";
import { AnswersNote, StorageNote } from "./StorageNote.jsx";
import { singleClicks } from "./singleClicks.js";
import { isBegun, isFinished } from "./sitting.js";

/** @import { QuizQuestion } from "namulab/quiz/catalogue" */
/** @import { Attempt } from "./kept.js" */

/** On a shared computer, another tab's answers may be someone else's. @param {{last: Attempt, onChoose: (attempt: Attempt) => void}} props */
function Resume({ last, onChoose }) {
  const total = last.cards.length;
  const state = isFinished(last) ? "finished" : "begun";
  return (
    <div class="quiz-card card stack">
      <p class="quiz-prompt">
        {t(`quiz.resume.${state}`, { number: last.place + 1, total })}{" "}
        {last.name && t("quiz.resume.name", { name: last.name })}
      </p>
      <p class="muted">{t("quiz.resume.about")}</p>
      <div class="row">
        <Button kind="primary" onClick={() => onChoose(last)}>
          {t("quiz.resume.mine")}
        </Button>
        <Button onClick={() => onChoose(newAttempt(total))}>{t("quiz.resume.afresh")}</Button>
      </div>
    </div>
  );
}

/**
 * A teacher's quiz: the same whatever the learner's progress, and ending in a record.
 * @param {{about: import("./Record.jsx").About, questions: QuizQuestion[]}} props
 */
export function SetQuiz({ about, questions }) {
  const id = questions.map(({ kind, seed }) => `${kind}:${seed}`).join(" ");
  const [takesFocus, setTakesFocus] = useState(false);
  /** @param {Attempt | undefined} kept */
  const fitting = (kept) => (kept?.cards.length === questions.length ? kept : undefined);
  const latest = () => fitting(attempts.get(id)) ?? newAttempt(questions.length);
  const last = fitting(attempts.get(id)) ? undefined : fitting(lastAttempts.get(id));
  const offered = last && (isBegun(last) ? last : undefined);
  const attempt = latest();

  useEffect(() => {
    // Both only to warn early if nothing can be saved; a failure shows again with the first answer.
    loadProgress().catch(() => {});
    if (!offered) attempts.set(latest(), id);
  }, []);

  /** @param {Attempt} next */
  function keep(next) {
    attempts.set(next, id);
    lastAttempts.set(next, id);
  }

  /** @param {Attempt} next */
  function start(next) {
    keep(next);
    setTakesFocus(true);
  }

  /** @param {(old: import("./sitting.js").Sitting) => import("./sitting.js").Sitting} change */
  function advance(change) {
    const next = { ...latest(), ...change(latest()) };
    keep({ ...next, finished: isFinished(next) ? Date.now() : null });
  }

  return (
    <div class="stack" onClickCapture={singleClicks}>
      <AnswersNote kept={attempts} id={id} />
      {offered && <Resume last={offered} onChoose={start} />}
      {!offered && !isFinished(attempt) && (
        <Run questions={questions} sitting={attempt} onChange={advance} takesFocus={takesFocus} />
      )}
      {isFinished(attempt) && (
        <Record
          about={about}
          questions={questions}
          sitting={attempt}
          onName={(name) => keep({ ...attempt, name })}
          onRestart={() => start(newAttempt(questions.length, attempt.attempt + 1, attempt.name))}
        />
      )}
      <StorageNote />
    </div>
  );
}
