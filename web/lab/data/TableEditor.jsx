import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { failureOf } from "../../engine/errors.js";
import { language, t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Message } from "../../ui/Message.jsx";
import { tableFile } from "../files.js";
import { openTable } from "../source.js";
import { labNames } from "../state.js";
import { callLab } from "../useLabRequest.js";
import { specOf } from "./work.js";

/** @import { Chosen, Failure, Work } from "./work.js" */

/** Edits not yet applied, names first. They outlive the dialog, so that Escape loses nothing. */
const unapplied = signal(
  /** @type {{of: string, language: string, grid: string[][]} | null} */ (null),
);

/** @param {Chosen} work */
const identity = (work) => JSON.stringify([work.source, labNames.value.own(work).reading]);

/** @param {Chosen} work */
export function editsOf(work) {
  const edits = unapplied.value;
  if (edits?.of !== identity(work)) return null;
  return edits.language === language.value ? edits.grid : labNames.value.shown(edits.grid);
}

/** @param {Chosen} work @param {string[][] | null} grid */
export function setEdits(work, grid) {
  unapplied.value = grid && { of: identity(work), language: language.value, grid };
}

/**
 * A small table as a grid of boxes. Applying makes a new table, so Back returns to the old one.
 * @param {{work: Work, grid: string[][]}} props
 */
export function TableEditor({ work, grid }) {
  const setGrid = (/** @type {string[][] | null} */ changed) => setEdits(work, changed);
  const [failure, setFailure] = useState(/** @type {Failure | null} */ (null));
  const [names, ...rows] = grid;

  async function apply() {
    try {
      /** @type {Pick<Chosen, "reading" | "plan"> & {text: string}} */
      const { text, ...chosen } = await callLab("table.rewrite", {
        lab: specOf(work),
        names,
        cells: rows,
      });
      const name = tableFile.value?.name ?? `${work.source.sample}.csv`;
      await openTable({ name, bytes: new TextEncoder().encode(text) }, { keep: true, ...chosen });
      setGrid(null);
    } catch (error) {
      setFailure(failureOf(error, "internal_error"));
    }
  }

  /** @param {number} row @param {number} column */
  const box = (row, column) => (
    <input
      type="text"
      value={grid[row][column]}
      aria-label={
        row === 0
          ? t("data.edit.name", { number: column + 1 })
          : t("data.edit.cell", { name: names[column], line: row + 1 })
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
        <table aria-label={t("data.view.rows")}>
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
      <Message kind="error" notice={failure} />
      <div class="row">
        <Button kind="primary" onClick={apply}>
          {t("data.edit.apply")}
        </Button>
        <Button icon="plus" onClick={() => setGrid([...grid, names.map(() => "")])}>
          {t("data.edit.add_row")}
        </Button>
        <Button icon="plus" onClick={() => setGrid(grid.map((row) => [...row, ""]))}>
          {t("data.edit.add_column")}
        </Button>
        <Button kind="quiet" onClick={() => setGrid(null)}>
          {t("common.cancel")}
        </Button>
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
