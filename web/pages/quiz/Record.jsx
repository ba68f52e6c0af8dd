import { useState } from "preact/hooks";
import { href, query, route } from "../../base/router.js";
import { language, t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { DataTable } from "../../ui/DataTable.jsx";
import { Dialog } from "../../ui/Dialog.jsx";
import { Field } from "../../ui/Field.jsx";
import { scoreOf } from "./sitting.js";
import { useFocus } from "./useFocus.js";
import { optionLetter } from "./words.js";

/** @import { QuizQuestion } from "namulab/quiz/catalogue" */
/** @typedef {{text: string, topics: string[]}} About What was asked, in words that let it be made again. */

/**
 * What a student prints and hands in. Options are lettered as on the teacher's key.
 * @param {{about: About, questions: QuizQuestion[], sitting: import("./kept.js").Attempt, onName: (name: string) => void, onRestart: () => void}} props
 */
export function Record({ about, questions, sitting, onName, onRestart }) {
  const { name } = sitting;
  const finished = new Date(sitting.finished ?? Date.now());
  const [isRestarting, setRestarting] = useState(false);
  const title = useFocus(true);
  const rows = questions.map(({ topic, answer }, place) => {
    const { outcome = "skipped", reply = "" } = sitting.cards[place].result ?? {};
    return {
      number: place + 1,
      topic: t(`quiz.topics.${topic}`),
      first: reply && answer.form === "choice" ? optionLetter(Number(reply)) : reply || "–",
      result: t(`quiz.outcome.${outcome}`),
    };
  });
  const columns = ["number", "topic", "first", "result"].map((key) => ({
    key,
    label: t(`quiz.record.${key}`),
  }));
  // In a record saved as a PDF, the link still opens the key to this student's own numbers.
  const key = href(route.value, { ...query.value, view: "key", embed: null });
  const when = finished.toLocaleString(language.value, { dateStyle: "long", timeStyle: "short" });

  return (
    <div class="quiz-record quiz-card card stack">
      <div class="stack tight">
        <h2 ref={title} tabIndex={-1}>
          {t("quiz.record.title")}
        </h2>
        <p class="muted small">
          {about.text}
          <br />
          {when} · {t("quiz.record.attempt", { number: sitting.attempt })}
        </p>
      </div>
      <div class="quiz-typed no-print">
        <Field label={t("quiz.record.name")} value={name} onChange={onName} />
      </div>
      <p class="quiz-blank print-only">
        {t("quiz.record.name")}: <span>{name}</span>
      </p>
      <p class="quiz-prompt">
        <mark>{t("quiz.score", scoreOf(sitting))}</mark>
      </p>
      <DataTable
        caption={t("quiz.record.title")}
        hideCaption
        columns={columns}
        rows={rows}
        pageSize={rows.length}
      />
      <p class="muted small">
        {t("quiz.record.caveat")} <a href={key}>{t("teach.key_of_record")}</a>
      </p>
      <div class="row no-print">
        <Button kind="primary" icon="print" onClick={() => print()}>
          {t("common.print")}
        </Button>
        <Button icon="reset" onClick={() => setRestarting(true)}>
          {t("quiz.record.restart")}
        </Button>
        <Button kind="quiet" href={href("quiz", { topics: about.topics.join(",") || null })}>
          {t("quiz.practise")}
        </Button>
      </div>
      <Dialog
        title={t("quiz.record.restart_title")}
        open={isRestarting}
        onClose={() => setRestarting(false)}
      >
        <div class="stack">
          <p>{t("quiz.record.restart_warning")}</p>
          <div class="row">
            <Button onClick={() => setRestarting(false)}>{t("quiz.record.keep")}</Button>
            <Button icon="reset" onClick={onRestart}>
              {t("quiz.record.replace")}
            </Button>
          </div>
        </div>
      </Dialog>
    </div>
  );
}
