import "./ScoreTable.css";
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { t } from "../../locales/index.js";
import { Badge } from "../../ui/Badge.jsx";
import { DataTable } from "../../ui/DataTable.jsx";
import { Segmented } from "../../ui/Segmented.jsx";
import { useWidth } from "../../ui/useWidth.js";

/**
 * @template Row
 * @typedef {import("../../ui/DataTable.jsx").Column<Row> & {part?: string}} Column
 */

const NARROW = 600;

// Paper has room for every column, even when a phone prints.
const isPrinting = signal(false);
for (const event of ["beforeprint", "afterprint"]) {
  addEventListener(event, () => {
    isPrinting.value = event === "beforeprint";
  });
}

/** A score, marked if it is the best or tied for it. @param {{value: string, index: number, best: number[]}} props */
export function Scored({ value, index, best }) {
  const mark = t(best.length > 1 ? "split.candidates.tied" : "split.candidates.best");
  return (
    <>
      {best.includes(index) && <Badge kind="best">{mark}</Badge>} {value}
    </>
  );
}

/**
 * A table that is too wide for a phone, which shows the columns of one of its `parts` at a time.
 * Only the first part says why a row is highlighted, so the others do not highlight it.
 * @template Row
 * @param {Omit<import("../../ui/DataTable.jsx").TableProps<Row>, "columns"> & {columns: Column<Row>[], parts: string[], firstPart?: string}} props
 */
export function ScoreTable({ columns, parts, firstPart = parts[0], highlight, ...table }) {
  const [ref, width] = useWidth();
  const [wanted, setPart] = useState(firstPart);
  const shown = parts.includes(wanted) ? wanted : parts[0];
  const isNarrow = width < NARROW && !isPrinting.value;
  return (
    <div class="stack tight cut-scores" ref={ref}>
      {isNarrow && (
        <Segmented
          hideLabel
          label={t("split.part.label")}
          value={shown}
          options={parts.map((value) => ({ value, label: t(`split.part.${value}`) }))}
          onChange={setPart}
        />
      )}
      <DataTable
        {...table}
        hideCaption
        highlight={isNarrow && shown !== parts[0] ? undefined : highlight}
        columns={isNarrow ? columns.filter(({ part = shown }) => part === shown) : columns}
      />
    </div>
  );
}
