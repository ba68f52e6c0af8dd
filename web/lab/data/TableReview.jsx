import { useState } from "preact/hooks";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Pending } from "../../ui/Pending.jsx";
import { isInterruption, RequestError } from "../../ui/RequestError.jsx";
import { Tabs } from "../../ui/Tabs.jsx";
import { ColumnList } from "./ColumnList.jsx";
import { doubtsIn, Notes, Problem } from "./Doubts.jsx";
import { optionsOf } from "./PlanFields.jsx";
import { Choices } from "./Question.jsx";
import { ReadingFields } from "./ReadingFields.jsx";
import { RowPreview } from "./RowPreview.jsx";
import { useDescription } from "./work.js";

/**
 * What is predicted, a table's columns, its rows and how it was read, all open to change.
 * @param {{work: import("./work.js").Work, onAccept?: () => void}} props `onAccept` is for a
 *   table that is not yet the lab's.
 */
export function TableReview({ work, onAccept }) {
  const { data, error, busy, retry } = useDescription(work);
  const [tab, setTab] = useState(onAccept ? "question" : "columns");
  // An unreadable file has only its reading options to show. They stay once it can be read.
  const isInterrupted = isInterruption(error);
  if (error && !isInterrupted && tab !== "reading") setTab("reading");
  const table = error ? null : data;
  const problem = error ?? table?.problem;
  if (isInterrupted) return <RequestError error={error} retry={retry} />;
  if (!table && !error) return <Pending height={320} />;
  return (
    <div class="data-review stack">
      <Problem work={work} problem={problem} />
      {table && <Notes notices={doubtsIn(table)} />}
      <Tabs
        label={t("data.views")}
        tabs={optionsOf("view", table ? ["columns", "rows", "question", "reading"] : ["reading"])}
        value={tab}
        onChange={setTab}
      >
        {table && tab === "columns" && <ColumnList work={work} table={table} />}
        {table && tab === "rows" && <RowPreview work={work} table={table} canEdit={!onAccept} />}
        {table && tab === "question" && (
          <div class="stack">
            <Choices work={work} table={table} />
          </div>
        )}
        {tab === "reading" && <ReadingFields work={work} table={table} />}
      </Tabs>
      {onAccept && (
        <div class="data-accept row">
          <Button kind="primary" disabled={busy || Boolean(problem)} onClick={onAccept}>
            {t("data.use_table")}
          </Button>
        </div>
      )}
    </div>
  );
}
