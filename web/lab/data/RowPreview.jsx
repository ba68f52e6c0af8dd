import { useState } from "preact/hooks";
import { t } from "../../locales/index.js";
import { Answered } from "../../ui/Answered.jsx";
import { Button } from "../../ui/Button.jsx";
import { DataTable } from "../../ui/DataTable.jsx";
import { Pager } from "../../ui/Pager.jsx";
import { useLabRequest } from "../useLabRequest.js";
import { editsOf, setEdits } from "./edits.js";
import { TableEditor } from "./TableEditor.jsx";
import { specOf } from "./work.js";

/** @import { Row } from "namulab/bridge/table" */

const PAGE = 50;

/**
 * The rows as they were read. A small table can be edited here.
 * @param {{work: import("./work.js").Work, table: import("./work.js").Description, canEdit: boolean}} props
 */
export function RowPreview({ work, table, canEdit }) {
  const [wantedStart, setStart] = useState(0);
  // A table that can be edited is fetched whole.
  const size = table.editable ? table.rows : PAGE;
  const start = wantedStart < table.rows && !table.editable ? wantedStart : 0;
  const answer = useLabRequest("table.rows", {
    lab: specOf(work),
    start,
    count: size,
  });
  const { data: rows, busy } = answer;
  if (!rows || answer.error) return <Answered answer={answer} height={320} />;
  const edits = editsOf(work);
  if (edits) return <TableEditor work={work} grid={edits} />;
  const startEditing = () =>
    setEdits(work, [table.columns.map(({ name }) => name), ...rows.map(({ cells }) => cells)]);
  const shown = table.columns.slice(0, Math.max(...rows.map((row) => row.cells.length)));
  const columns = shown.map(({ name, kind }, at) => ({
    key: `cell ${at}`,
    label: <span title={name}>{name}</span>,
    numeric: kind === "number",
    /** @param {Row} row */
    render: ({ part, cells }) =>
      part === "test" ? (
        ""
      ) : cells[at] ? (
        <span title={cells[at]}>{cells[at]}</span>
      ) : (
        <span class="data-gap">{t("common.missing")}</span>
      ),
  }));
  return (
    <div class="data-rows stack tight">
      <div class="row">
        {canEdit && table.editable && (
          <Button small icon="edit" disabled={busy} onClick={startEditing}>
            {t("data.edit.start")}
          </Button>
        )}
        <Pager start={start} size={size} total={table.rows} onChange={setStart} />
        {shown.length > 0 && shown.length < table.columns.length && (
          <span class="small muted">{t("data.first_columns", { count: shown.length })}</span>
        )}
      </div>
      <DataTable
        hideCaption
        caption={t("data.view.rows")}
        rows={rows}
        pageSize={size}
        columns={[
          { key: "line", label: t("data.line"), numeric: true, render: ({ line }) => line },
          {
            key: "part",
            label: t("data.used_for"),
            render: ({ part }) => part && <span class="muted">{t(`data.part.${part}`)}</span>,
          },
          ...columns,
        ]}
      />
    </div>
  );
}
