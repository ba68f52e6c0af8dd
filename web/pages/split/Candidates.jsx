import "./Candidates.css";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { conditionText } from "../../charts/tree/words.js";
import { ClassCounts } from "../../charts/worked/ClassCounts.jsx";
import { impurityName, unitOf } from "../../charts/worked/words.js";
import { t } from "../../locales/index.js";
import { Badge } from "../../ui/Badge.jsx";
import { DataTable } from "../../ui/DataTable.jsx";
import { fixed } from "../../ui/format.js";
import { useWidth } from "../../ui/useWidth.js";

/** @import { Candidate, Cuts } from "../../charts/strip/types.js" */
/** @typedef {import("../../ui/DataTable.jsx").Column<Candidate>} Column */

const NARROW = 480;

/** A score, marked if it is the best or tied for it. @param {{value: string, isBest: boolean, isTied: boolean}} props */
export function Scored({ value, isBest, isTied }) {
  return (
    <>
      {isBest && (
        <Badge kind="best">{t(isTied ? "split.candidates.tied" : "split.candidates.best")}</Badge>
      )}{" "}
      {value}
    </>
  );
}

/** Holds the place of a candidate that has yet to be described. @param {{onShown: () => void}} props */
function Awaited({ onShown }) {
  useLayoutEffect(onShown, []);
  return "…";
}

/** The counts or the mean on each side. @param {Cuts} cuts @param {number} places @returns {Column[]} */
function sideColumns({ classes, is_regression }, places) {
  return /** @type {const} */ (["left", "right"]).map((side) => ({
    key: side,
    label: t(`common.${side}`),
    group: t(is_regression ? "split.candidates.means" : "split.candidates.counts"),
    render: (row) =>
      is_regression ? (
        `${fixed(row[side][0], places)} (${row[`${side}_rows`]})`
      ) : (
        <ClassCounts counts={row[side]} classes={classes} />
      ),
  }));
}

/** @param {string} key @param {Column["render"]} render @param {string} [group] @returns {Column} */
function numberColumn(key, render, group) {
  const label = t(`split.candidates.${key}`);
  return { key: `${group} ${key}`, label, group, numeric: true, render };
}

/** For each criterion, the children's impurity and the gain. @param {Cuts} cuts @param {number} places */
function scoreColumns({ scores }, places) {
  return Object.entries(scores).map(([criterion, { parent, gain, best }]) => {
    const unit = unitOf(parent);
    const group = impurityName(criterion) + (unit && ` (${unit})`);
    return {
      children: numberColumn(
        "children",
        (row) => fixed(row.impurities[criterion].weighted, places),
        group,
      ),
      gain: numberColumn(
        "gain",
        (_, index) => (
          <Scored
            value={fixed(gain[index], places)}
            isBest={best.includes(index)}
            isTied={best.length > 1}
          />
        ),
        group,
      ),
    };
  });
}

/** @param {Cuts} cuts @param {number} places */
function unweightedColumn({ best_if_unweighted }, places) {
  return numberColumn("unweighted", (row, index) => (
    <>
      {best_if_unweighted.includes(index) && <Badge>{t("split.candidates.least")}</Badge>}{" "}
      {fixed(row.errors?.unweighted, places)}
    </>
  ));
}

/**
 * Every cut, with its running counts and each criterion's score.
 * @param {{cuts: Cuts, cut?: number | null, onCut?: (cut: number) => void, onNeed?: (cut: number) => void, places?: number}} props
 */
export function Candidates({ cuts, cut, onCut, onNeed, places = 5 }) {
  const { candidates, scores, is_regression } = cuts;
  const [ref, width] = useWidth();
  const anyBest = useMemo(
    () => new Set(Object.values(scores).flatMap(({ best }) => best)),
    [scores],
  );

  const [sides, scored] = [sideColumns(cuts, places), scoreColumns(cuts, places)];
  if (is_regression) sides.push(numberColumn("sse", (row) => fixed(row.errors?.sse, places)));
  // A phone shows three columns without scrolling, so there the gains come first.
  const details =
    width < NARROW
      ? [...scored.map(({ gain }) => gain), ...sides, ...scored.map(({ children }) => children)]
      : [...sides, ...scored.flatMap(({ children, gain }) => [children, gain])];
  if (is_regression) details.push(unweightedColumn(cuts, places));
  /** @type {Column[]} */
  const columns = [
    {
      key: "cut",
      label: t("split.candidates.cut"),
      render: (row, index) =>
        row ? conditionText(row.conditions[0]) : <Awaited onShown={() => onNeed?.(index)} />,
    },
    ...details.map(
      (column) =>
        /** @type {Column} */ ({
          ...column,
          render: (row, index) => row && column.render?.(row, index),
        }),
    ),
  ];
  return (
    <div class="stack tight split-table" ref={ref}>
      <DataTable
        caption={t("split.candidates.title")}
        hideCaption
        columns={columns}
        rows={candidates}
        selected={cut}
        onSelect={onCut && ((_, index) => onCut(index))}
        highlight={(_, index) => anyBest.has(index)}
      />
      {is_regression && <p class="small muted">{t("split.candidates.about_errors")}</p>}
    </div>
  );
}
