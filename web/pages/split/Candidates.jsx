import { useLayoutEffect, useMemo } from "preact/hooks";
import { fixed } from "../../base/format.js";
import { winners } from "../../charts/strip/winners.js";
import { conditionText } from "../../charts/tree/words.js";
import { ClassCounts } from "../../charts/worked/ClassCounts.jsx";
import { answerName, impurityName, withUnit } from "../../charts/worked/words.js";
import { t } from "../../locales/index.js";
import { Badge } from "../../ui/Badge.jsx";
import { USUAL_PLACES } from "./input.js";
import { Scored, ScoreTable } from "./ScoreTable.jsx";

/** @import { Candidate, Cuts } from "../../charts/strip/types.js" */
/** @typedef {import("./ScoreTable.jsx").Column<Candidate>} Column */

/** Holds the place of a candidate that has yet to be described. @param {{among: Cuts["scores"], onShown: () => void}} props */
function Awaited({ among, onShown }) {
  useLayoutEffect(onShown, [among]);
  return "…";
}

/** The counts or the mean on each side. @param {Cuts} cuts @param {number} places @returns {Column[]} */
function sideColumns({ classes, is_regression, scores }, places) {
  const part = is_regression ? "means" : "counts";
  return /** @type {const} */ (["left", "right"]).map((side) => ({
    key: side,
    part,
    label: t(`common.${side}`),
    group: t(`split.candidates.${part}`, { answer: answerName(Object.values(scores)[0].parent) }),
    render: (row) =>
      is_regression ? (
        `${fixed(row[side][0], places)} (${row[`${side}_rows`]})`
      ) : (
        <ClassCounts counts={row[side]} classes={classes} />
      ),
  }));
}

/** @param {string} label @param {Pick<Column, "part" | "group" | "render">} column @returns {Column} */
function figures(label, column) {
  return { key: `${column.group} ${label}`, label, numeric: true, ...column };
}

/** For each criterion, the children's impurity and the gain. @param {Cuts} cuts @param {number} places */
function scoreColumns(cuts, places) {
  return Object.entries(cuts.scores).flatMap(([criterion, scores]) => {
    const group = withUnit(impurityName(criterion), scores.parent);
    return [
      figures(t("worked.child_impurity"), {
        group,
        part: cuts.scores.squared_error ? "errors" : "children",
        render: (row) => fixed(row.impurities[criterion].weighted, places),
      }),
      figures(t("common.gain"), {
        group,
        part: "gain",
        render: (_, index) => (
          <Scored value={fixed(scores.gain[index], places)} index={index} best={winners(scores)} />
        ),
      }),
    ];
  });
}

/** @param {Cuts} cuts @param {number} places @returns {Column[]} */
function detailColumns(cuts, places) {
  const [sides, scores] = [sideColumns(cuts, places), scoreColumns(cuts, places)];
  if (!cuts.scores.squared_error) return [...sides, ...scores];
  const sse = figures(t("split.candidates.sse"), {
    part: "errors",
    render: (row) => fixed(row.errors?.sse, places),
  });
  const unweighted = figures(t("split.candidates.unweighted"), {
    part: "gain",
    render: (row, index) => (
      <>
        {cuts.best_if_unweighted.includes(index) && <Badge>{t("split.candidates.least")}</Badge>}{" "}
        {fixed(row.errors?.unweighted, places)}
      </>
    ),
  });
  return [...sides, sse, ...scores, unweighted];
}

/**
 * Every cut, with its running counts and each criterion's score.
 * @param {{cuts: Cuts, cut?: number | null, onCut?: (cut: number) => void, onNeed?: (cut: number) => void, places?: number, firstPart?: string}} props
 *   `firstPart` names the columns that a phone opens on.
 */
export function Candidates({ cuts, cut, onCut, onNeed, firstPart, places = USUAL_PLACES }) {
  const { candidates, scores, is_regression } = cuts;
  const anyBest = useMemo(() => new Set(Object.values(scores).flatMap(winners)), [scores]);
  /** @type {Column[]} */
  const details = detailColumns(cuts, places).map((column) => ({
    ...column,
    render: (row, index) => row && column.render?.(row, index),
  }));
  /** @type {Column} */
  const condition = {
    key: "cut",
    label: t("split.candidates.cut"),
    render: (row, index) =>
      row ? (
        conditionText(row.conditions[0])
      ) : (
        <Awaited among={scores} onShown={() => onNeed?.(index)} />
      ),
  };
  return (
    <div class="stack tight">
      <ScoreTable
        caption={t("split.candidates.title")}
        parts={[
          "gain",
          scores.squared_error ? "errors" : "children",
          is_regression ? "means" : "counts",
        ]}
        firstPart={firstPart}
        columns={[condition, ...details]}
        rows={candidates}
        selected={cut}
        onSelect={onCut && ((_, index) => onCut(index))}
        highlight={(_, index) => anyBest.has(index)}
      />
      {scores.squared_error && <p class="small muted">{t("split.candidates.about_errors")}</p>}
    </div>
  );
}
