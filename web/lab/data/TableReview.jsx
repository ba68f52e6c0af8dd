import { useState } from "preact/hooks";
import { t, word } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Message } from "../../ui/Message.jsx";
import { Pending } from "../../ui/Pending.jsx";
import { isInterruption, RequestError } from "../../ui/RequestError.jsx";
import { Tabs } from "../../ui/Tabs.jsx";
import { ColumnList } from "./ColumnList.jsx";
import { optionsOf } from "./PlanFields.jsx";
import { ReadingFields } from "./ReadingFields.jsx";
import { RowPreview } from "./RowPreview.jsx";
import { isAboutStrays, StrayChoice } from "./StrayChoice.jsx";
import { useDescription } from "./work.js";

const NOTICES_SHOWN = 50;

/**
 * A table's columns, its rows and how it was read, all open to change.
 * @param {{work: import("./work.js").Work, onAccept?: () => void}} props `onAccept` is for a
 *   table that is not yet the lab's.
 */
export function TableReview({ work, onAccept }) {
  const { data, error, busy, retry } = useDescription(work);
  const [chosenTab, setTab] = useState(/** @type {string | null} */ (null));
  // An unreadable file has only its reading options to show. They stay once it can be read.
  const isInterrupted = isInterruption(error);
  if (error && !isInterrupted && chosenTab !== "reading") setTab("reading");
  const tab = chosenTab ?? "columns";
  const table = error ? null : data;
  const problem = error ?? table?.problem;
  // Reasons for leaving a column out stand beside that column, and the problem stands apart.
  const notices = (table?.notices ?? []).filter(
    (notice) =>
      !notice.code.startsWith("left_out_") && !(problem && word(notice) === word(problem)),
  );
  if (isInterrupted) return <RequestError error={error} retry={retry} />;
  if (!table && !error) return <Pending height={320} />;
  return (
    <div class="data-review stack">
      {problem && (
        <Message kind={isAboutStrays(problem) ? "warning" : "error"} notice={problem}>
          {isAboutStrays(problem) && <StrayChoice work={work} problem={problem} />}
        </Message>
      )}
      {notices.length > 0 && (
        <Message>
          <ul class="data-notes">
            {notices.slice(0, NOTICES_SHOWN).map((notice) => (
              <li key={JSON.stringify(notice)}>{word(notice)}</li>
            ))}
            {notices.length > NOTICES_SHOWN && (
              <li>{t("data.more_notes", { count: notices.length - NOTICES_SHOWN })}</li>
            )}
          </ul>
        </Message>
      )}
      <Tabs
        label={t("data.views")}
        tabs={optionsOf("view", table ? ["columns", "rows", "reading"] : ["reading"])}
        value={tab}
        onChange={setTab}
      >
        {table && tab === "columns" && <ColumnList work={work} table={table} />}
        {table && tab === "rows" && <RowPreview work={work} table={table} canEdit={!onAccept} />}
        {tab === "reading" && <ReadingFields work={work} table={table} />}
      </Tabs>
      {onAccept && (
        <div class="data-accept">
          <Button kind="primary" disabled={busy || Boolean(problem)} onClick={onAccept}>
            {t("data.use_table")}
          </Button>
        </div>
      )}
    </div>
  );
}
