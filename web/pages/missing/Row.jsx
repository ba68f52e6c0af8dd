import "./Row.css";
import { useState } from "preact/hooks";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { NumberField } from "../../ui/NumberField.jsx";

const CELLS_SHOWN = 8;

/** @param {{data: import("namulab/bridge/missing").Journeys, row: number, onChoose: import("./types.js").FigureProps<"missing.journeys">["onChoose"]}} props */
export function RowPicker({ data, row, onChoose }) {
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
      <span class="small muted">
        {t(data.held_out ? "missing.held_out" : "missing.trained_on")}
      </span>
      {next_with_gap !== null && (
        <Button small kind="quiet" onClick={() => onChoose({ row: next_with_gap, blank: [] })}>
          {t("missing.row_with_gap")}
        </Button>
      )}
    </div>
  );
}

/** Of a wide table, the cells that have mattered so far. @param {{cells: import("namulab/bridge/missing").Cell[], onToggle: (name: string) => void}} props */
export function RowCells({ cells, onToggle }) {
  const [showsAll, setShowsAll] = useState(false);
  // A cell once shown stays, so that none moves away from under the pointer.
  const [seen] = useState(() => new Set());
  for (const cell of cells) if (cell.asked || cell.blanked) seen.add(cell.name);
  const isWide = cells.length > CELLS_SHOWN;
  const met = cells.filter((cell) => seen.has(cell.name));
  const few = met.length > 0 ? met : cells.slice(0, CELLS_SHOWN);
  const shown = isWide && !showsAll ? few : cells;
  return (
    <fieldset class="cells">
      <legend class="sr-only">{t("missing.cells")}</legend>
      {shown.map(({ name, text, blanked }) => (
        <button
          key={name}
          type="button"
          class={blanked || text === "" ? "cell gap" : "cell"}
          aria-pressed={blanked || text === ""}
          disabled={text === ""}
          onClick={() => onToggle(name)}
        >
          <span class="cell-name">{name}</span>{" "}
          <span class="cell-value">
            {blanked || text === "" ? t("common.missing") : text} {blanked && <s>{text}</s>}
          </span>
        </button>
      ))}
      {isWide && (
        <Button small kind="quiet" onClick={() => setShowsAll(!showsAll)}>
          {showsAll
            ? t("missing.fewer_columns")
            : t("missing.all_columns", { count: cells.length })}
        </Button>
      )}
    </fieldset>
  );
}
