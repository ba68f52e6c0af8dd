import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Message } from "../../ui/Message.jsx";
import { useTask } from "../../ui/useTask.js";
import { tableFile } from "../files.js";
import { openTable } from "../source.js";
import { callLab } from "../useLabRequest.js";
import { setEdits } from "./edits.js";
import { isAboutStrays, StrayChoice } from "./StrayChoice.jsx";
import { specOf } from "./work.js";

/** @import { Change, Chosen, Work } from "./work.js" */

/**
 * A small table as a grid of boxes. Applying makes a new table, so Back returns to the old one.
 * @param {{work: Work, grid: string[][]}} props
 */
export function TableEditor({ work, grid }) {
  const setGrid = (/** @type {string[][] | null} */ changed) => setEdits(work, changed);
  const [names, ...rows] = grid;
  // Types chosen in answer to a refusal, by the columns' edited names.
  const kinds = useRef({});
  const { run: apply, error } = useTask(async (/** @type {Change} */ { reading: answer }) => {
    kinds.current = { ...kinds.current, ...answer?.kinds };
    const { text, reading, target, roles } = await callLab("table.rewrite", {
      lab: specOf(work),
      names,
      cells: rows,
    });
    const name = tableFile.value?.name ?? `${work.source.sample}.csv`;
    await openTable(
      { name, bytes: new TextEncoder().encode(text) },
      {
        keep: true,
        plan: { ...work.plan, target, roles },
        reading: { ...reading, kinds: { ...reading.kinds, ...kinds.current } },
      },
    );
    setGrid(null);
  });
  const blamed = {
    row: Number(error?.values.line) - 1,
    column: names.findIndex((name) => name.trim() === error?.values.column),
  };

  const table = useRef(/** @type {HTMLTableElement | null} */ (null));
  // A new row or column, or a refused cell, may be out of sight.
  const [wanted, goTo] = useState({ row: 1, column: 0 });
  useLayoutEffect(() => {
    // Arrow keys that pass over this tab keep the focus.
    if (document.activeElement?.role === "tab") return;
    table.current?.rows[wanted.row]?.querySelectorAll("input")[wanted.column]?.focus();
  }, [wanted]);
  useLayoutEffect(() => {
    if (error) goTo(blamed);
  }, [error]);

  function addRow() {
    setGrid([...grid, names.map(() => "")]);
    goTo({ row: grid.length, column: 0 });
  }

  function addColumn() {
    setGrid(grid.map((row) => [...row, ""]));
    goTo({ row: 0, column: names.length });
  }

  /** @param {number} row @param {number} column */
  const box = (row, column) => (
    <input
      type="text"
      value={grid[row][column]}
      title={row === 0 ? names[column] : undefined}
      aria-label={
        row === 0
          ? t("data.edit.name", { number: column + 1 })
          : t("data.edit.cell", { name: names[column], line: row + 1 })
      }
      aria-invalid={
        (row === blamed.row &&
          column === blamed.column &&
          grid[row][column].trim() === error?.values.cell) ||
        undefined
      }
      autocomplete="off"
      spellcheck={false}
      onInput={({ currentTarget: { value } }) => setGrid(withCell(grid, row, column, value))}
      onKeyDown={moveUpOrDown}
    />
  );

  return (
    <div class="stack tight">
      <div class="data-editor">
        <table ref={table} aria-label={t("data.view.rows")}>
          <thead>
            <tr>
              <th scope="col">{t("data.line")}</th>
              {names.map((_, column) => (
                <td key={column}>{box(0, column)}</td>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={index}>
                <th scope="row">{index + 2}</th>
                {row.map((_, column) => (
                  <td key={column}>{box(index + 1, column)}</td>
                ))}
                <td>
                  <Button
                    small
                    kind="quiet"
                    icon="trash"
                    label={t("data.edit.remove_row", { line: index + 2 })}
                    onClick={() => setGrid(grid.filter((_, at) => at !== index + 1))}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Message kind="error" notice={error}>
        {error && isAboutStrays(error) && (
          <StrayChoice
            work={{ ...work, reading: {}, update: apply }}
            problem={error}
            canCorrect={false}
          />
        )}
      </Message>
      <div class="row spread">
        <div class="row">
          <Button small kind="primary" onClick={() => apply({})}>
            {t("data.edit.apply")}
          </Button>
          <Button small onClick={() => setGrid(null)}>
            {t("common.cancel")}
          </Button>
        </div>
        <div class="row">
          <Button small icon="plus" onClick={addRow}>
            {t("data.edit.add_row")}
          </Button>
          <Button small icon="plus" onClick={addColumn}>
            {t("data.edit.add_column")}
          </Button>
        </div>
      </div>
    </div>
  );
}

/** As in a spreadsheet. @param {KeyboardEvent & {currentTarget: HTMLInputElement}} event */
function moveUpOrDown(event) {
  const step = { ArrowUp: -1, ArrowDown: 1, Enter: 1 }[event.key];
  const [cell, row] = [event.currentTarget.closest("td"), event.currentTarget.closest("tr")];
  if (!step || event.isComposing || !cell || !row) return;
  event.preventDefault();
  const next = row.closest("table")?.rows[row.rowIndex + step]?.cells[cell.cellIndex];
  next?.querySelector("input")?.focus();
}

/** @param {string[][]} grid @param {number} row @param {number} column @param {string} text */
function withCell(grid, row, column, text) {
  const changed = grid[row].map((cell, at) => (at === column ? text : cell));
  return grid.map((cells, at) => (at === row ? changed : cells));
}
