import "./DataTable.css";
import { useId, useState } from "preact/hooks";
import { Pager } from "./Pager.jsx";

/** @import { ComponentChildren } from "preact" */

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} key The row's property to show, unless there is a `render`.
 * @property {ComponentChildren} label
 * @property {boolean} [numeric] Aligned right.
 * @property {string} [group] A heading shared with its neighbours.
 * @property {(row: Row, index: number) => ComponentChildren} [render]
 */

/**
 * @template Row
 * @typedef {object} TableProps
 * @property {string} caption
 * @property {boolean} [hideCaption]
 * @property {readonly Column<Row>[]} columns
 * @property {readonly Row[]} rows
 * @property {number} [pageSize]
 * @property {number | null} [selected] A row's index. The table turns to its page.
 * @property {(row: Row, index: number) => void} [onSelect] Makes each first cell a button.
 * @property {(row: Row, index: number) => boolean} [highlight] Say why in a cell too: colour alone is not enough.
 */

/** @param {readonly {group?: string}[]} columns */
function groupRuns(columns) {
  const starts = columns.flatMap(({ group }, index) =>
    index === 0 || group !== columns[index - 1].group ? [index] : [],
  );
  return starts.map((start, run) => ({
    start,
    group: columns[start].group,
    span: (starts[run + 1] ?? columns.length) - start,
  }));
}

/** @template Row @param {TableProps<Row>} props */
export function DataTable(props) {
  const {
    caption,
    hideCaption,
    columns,
    rows,
    pageSize = 20,
    selected,
    onSelect,
    highlight,
  } = props;
  const id = useId();
  // Turned while rendering, since an effect would first draw the old page of the new rows.
  const [wanted, setWanted] = useState({ page: 0, follows: -1 });
  const follows = selected ?? -1;
  if (follows >= 0 && follows !== wanted.follows) wanted.page = Math.floor(follows / pageSize);
  wanted.follows = follows;
  const lastPage = Math.max(0, Math.ceil(rows.length / pageSize) - 1);
  const page = Math.min(wanted.page, lastPage);
  const first = page * pageSize;
  const shown = rows.slice(first, first + pageSize);

  /** @param {Row} row @param {number} index */
  const line = (row, index) => (
    <tr
      key={index}
      class={highlight?.(row, index) ? "highlighted" : undefined}
      aria-current={index === selected || undefined}
    >
      {columns.map(({ key, numeric, render }, place) => {
        const cells = /** @type {Record<string, ComponentChildren>} */ (row);
        const content = render ? render(row, index) : cells[key];
        return (
          <td key={key} class={numeric ? "numeric" : undefined}>
            {onSelect && place === 0 ? (
              <button type="button" class="table-pick" onClick={() => onSelect(row, index)}>
                {content}
              </button>
            ) : (
              content
            )}
          </td>
        );
      })}
    </tr>
  );

  return (
    <div class="data-table">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a wide table */}
      <div class="table-scroll" tabIndex={0}>
        <table aria-labelledby={id}>
          <caption id={id} class={hideCaption ? "sr-only" : undefined}>
            {caption}
          </caption>
          <thead>
            {columns.some(({ group }) => group) && (
              <tr class="table-groups">
                {groupRuns(columns).map(({ start, group, span }) =>
                  group ? (
                    <th key={start} colSpan={span} scope="colgroup">
                      <span>{group}</span>
                    </th>
                  ) : (
                    <td key={start} colSpan={span} />
                  ),
                )}
              </tr>
            )}
            <tr>
              {columns.map(({ key, label, numeric }) => (
                <th key={key} scope="col" class={numeric ? "numeric" : undefined}>
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{shown.map((row, place) => line(row, first + place))}</tbody>
        </table>
      </div>
      <Pager
        start={first}
        size={pageSize}
        total={rows.length}
        onChange={(start) => setWanted({ page: start / pageSize, follows })}
      />
    </div>
  );
}
