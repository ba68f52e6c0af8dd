import { t, word } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { download } from "../../ui/download.js";
import { Message } from "../../ui/Message.jsx";
import { attempts, rounds } from "./kept.js";
import { refused, replaceUnreadable, savedProgress } from "./progress.js";

/**
 * Stored `text` that cannot be read: why not, and the choice to keep a copy or let it go.
 * @param {{name: string, text: string, onDiscard: () => void, children: import("preact").ComponentChildren}} props
 */
function UnreadableNote({ name, text, onDiscard, children }) {
  return (
    <div class="stack tight no-print">
      <Message kind="warning">{children}</Message>
      <div class="row">
        <Button small icon="download" onClick={() => download(`namulab-unread-${name}.json`, text)}>
          {t("quiz.storage.download")}
        </Button>
        <Button small icon="trash" onClick={onDiscard}>
          {t("quiz.storage.replace")}
        </Button>
      </div>
    </div>
  );
}

/**
 * Says so when the answers kept under `id` cannot be read.
 * @template T @param {{kept: ReturnType<typeof import("../../work/keeper.js").keeper<T>>, id: string}} props
 */
export function AnswersNote({ kept, id }) {
  const unreadable = kept.unreadable(id);
  if (!unreadable) return null;
  function discard() {
    const standIn = kept.get(id);
    kept.forget(id);
    if (standIn) kept.set(standIn, id);
  }
  return (
    <UnreadableNote name="answers" text={unreadable.text} onDiscard={discard}>
      {t(`quiz.storage.answers_${unreadable.why}`)} {t("quiz.storage.answers_unsaved")}
    </UnreadableNote>
  );
}

function unreadableProgress() {
  const record = savedProgress.unreadable();
  return record
    ? { ...record, why: { code: `quiz_progress_${record.why}`, values: {} } }
    : refused.value;
}

/** Says so when progress or answers are not being saved. */
export function StorageNote() {
  const unreadable = unreadableProgress();
  if (unreadable) {
    return (
      <UnreadableNote name="progress" text={unreadable.text} onDiscard={replaceUnreadable}>
        {word(unreadable.why)} {t("quiz.storage.unreadable")}
      </UnreadableNote>
    );
  }
  if (![savedProgress, rounds, attempts].some((part) => part.refusal())) return null;
  return (
    <div class="no-print">
      <Message kind="warning">{t("quiz.storage.blocked")}</Message>
    </div>
  );
}
