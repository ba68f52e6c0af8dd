import "./Row.css";
import { useState } from "preact/hooks";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { NumberField } from "../../ui/NumberField.jsx";

/** @import { Cell } from "namulab/bridge/missing" */

const CELLS_SHOWN = 8;

/** @param {{data: import("namulab/bridge/missing").Journeys, row: number, onChoose: import("./types.js").FigureProps<"missing.journeys">["onChoose"], children: import("preact").ComponentChildren}} props */
export function RowPicker({ data, row, onChoose, children }) {
  const { previous, next, next_with_gap } = data;
  return (
    <div class="row-picker">
      <NumberField
        label={t("missing.row")}
        integer
        min={1}
        value={row}
        onChange={(typed) => onChoose({ row: typed }, { replace: true })}
      />
      <Button
        small
        icon="previous"
        label={t("missing.previous_row")}
        disabled={previous === null}
        onClick={() => onChoose({ row: previous ?? undefined })}
      />
      <Button
        small
        icon="next"
        label={t("missing.next_row")}
        disabled={next === null}
        onClick={() => onChoose({ row: next ?? undefined })}
      />
      {next_with_gap !== null && (
        <Button small kind="quiet" onClick={() => onChoose({ row: next_with_gap, blank: [] })}>
          {t("missing.row_with_gap")}
        </Button>
      )}
      {children}
    </div>
  );
}

/** Of a wide table, the cells that have mattered so far. @param {Cell[]} cells */
export function useFewCells(cells) {
  // A cell once shown stays, so that none moves away from under the pointer.
  const [seen] = useState(() => new Set());
  for (const cell of cells) if (cell.asked || cell.blanked) seen.add(cell.name);
  if (cells.length <= CELLS_SHOWN) return cells;
  const met = cells.filter((cell) => seen.has(cell.name));
  return met.length > 0 ? met : cells.slice(0, CELLS_SHOWN);
}

/** One list, in which the arrows move and Space blanks. @param {{cells: Cell[], onToggle: (name: string) => void}} props */
export function RowCells({ cells, onToggle }) {
  const [focused, setFocused] = useState("");
  const entry =
    cells.find(({ name }) => name === focused) ?? cells.find(({ blanked }) => blanked) ?? cells[0];

  /** @param {KeyboardEvent & {currentTarget: HTMLElement}} event @param {number} place @param {() => void} toggle */
  function press(event, place, toggle) {
    const [before, after] = [place - 1, place + 1];
    const moves = {
      ArrowLeft: before,
      ArrowUp: before,
      ArrowRight: after,
      ArrowDown: after,
      Home: 0,
      End: cells.length - 1,
    };
    const next = moves[/** @type {keyof typeof moves} */ (event.key)];
    if (next !== undefined) {
      /** @type {HTMLElement | undefined} */ (
        event.currentTarget.parentElement?.children[next]
      )?.focus();
    } else if (event.key === " " || event.key === "Enter") toggle();
    else return;
    event.preventDefault();
  }

  return (
    <div
      class="cells"
      role="listbox"
      aria-multiselectable="true"
      aria-orientation="horizontal"
      aria-label={t("missing.cells")}
    >
      {cells.map((cell, place) => {
        const { name, text, blanked } = cell;
        const isGap = blanked || text === "";
        const toggle = () => text && onToggle(name);
        return (
          <div
            key={name}
            role="option"
            class={isGap ? "cell gap" : "cell"}
            tabIndex={cell === entry ? 0 : -1}
            aria-selected={isGap}
            aria-disabled={text === ""}
            onFocus={() => setFocused(name)}
            onClick={toggle}
            onKeyDown={(event) => press(event, place, toggle)}
          >
            <span class="cell-name">{name}</span>{" "}
            <span class="cell-value">
              {isGap ? t("common.missing") : text} {blanked && <s>{text}</s>}
            </span>
          </div>
        );
      })}
    </div>
  );
}
