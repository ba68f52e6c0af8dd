import "./ProgressPanel.css";
import { useState } from "preact/hooks";
import { href } from "../../base/router.js";
import { failureOf } from "../../engine/errors.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { DataTable } from "../../ui/DataTable.jsx";
import { Dialog } from "../../ui/Dialog.jsx";
import { download } from "../../ui/download.js";
import { FileButton } from "../../ui/FileButton.jsx";
import { Message } from "../../ui/Message.jsx";
import { Pending } from "../../ui/Pending.jsx";
import { lastAttempts } from "./kept.js";
import { eraseProgress, importProgress, standing } from "./progress.js";

/** @import { TopicProgress } from "namulab/bridge/quiz" */
/** @import { Failure } from "../../engine/errors.js" */

/** @returns {import("../../ui/DataTable.jsx").Column<TopicProgress>[]} */
function columns() {
  return [
    {
      key: "topic",
      label: t("quiz.topic"),
      render: ({ topic }) => (
        <a href={href("quiz", { topics: topic })} onClick={() => scrollTo(0, 0)}>
          {t(`quiz.topics.${topic}`)}
        </a>
      ),
    },
    {
      key: "mastered",
      label: t("quiz.progress.mastered"),
      render: ({ mastered, kinds }) => (
        <span class="quiz-mastery">
          <span aria-hidden="true" style={{ "--share": `${(100 * mastered) / kinds}%` }} />
          {`${mastered} / ${kinds}`}
        </span>
      ),
    },
    { key: "missed", label: t("quiz.progress.missed"), numeric: true },
    {
      key: "right",
      label: t("quiz.progress.right"),
      numeric: true,
      render: ({ right, tried }) => (tried ? `${right} / ${tried}` : "–"),
    },
  ];
}

export function ProgressPanel() {
  const [imported, setImported] = useState(/** @type {{error?: Failure} | null} */ (null));
  const [isErasing, setErasing] = useState(false);
  if (!standing.value) return <Pending />;
  const { text, topics } = standing.value;

  /** @param {File} file */
  function open(file) {
    importProgress(file).then(
      () => setImported({}),
      (error) => setImported({ error: failureOf(error, "quiz_progress_damaged") }),
    );
  }

  function erase() {
    eraseProgress();
    lastAttempts.forgetAll();
    setImported(null);
    setErasing(false);
  }

  return (
    <div class="stack">
      <p class="muted small">{t("quiz.progress.about")}</p>
      <DataTable caption={t("quiz.progress.title")} hideCaption columns={columns()} rows={topics} />
      <div class="row">
        <Button
          icon="download"
          onClick={() => download("namulab-progress.json", text, "application/json")}
        >
          {t("quiz.progress.export")}
        </Button>
        <FileButton accept=".json,application/json" onFile={open}>
          {t("quiz.progress.import")}
        </FileButton>
        <Button kind="quiet" icon="trash" onClick={() => setErasing(true)}>
          {t("quiz.progress.erase")}
        </Button>
      </div>
      {imported && (
        <Message kind={imported.error ? "error" : "success"} notice={imported.error}>
          {t(imported.error ? "quiz.progress.not_imported" : "quiz.progress.imported")}
        </Message>
      )}
      <Dialog
        title={t("quiz.progress.erase_title")}
        open={isErasing}
        onClose={() => setErasing(false)}
      >
        <div class="stack">
          <p>{t("quiz.progress.erase_warning")}</p>
          <div class="row">
            <Button onClick={() => setErasing(false)}>{t("common.cancel")}</Button>
            <Button icon="trash" onClick={erase}>
              {t("quiz.progress.erase")}
            </Button>
          </div>
        </div>
      </Dialog>
    </div>
  );
}
