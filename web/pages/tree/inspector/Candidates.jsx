/** One column's cuts, as a curve and as a table. */

import { LineChart } from "../../../charts/LineChart.jsx";
import { answerText, dateText, impurityFigure } from "../../../charts/tree/words.js";
import { t } from "../../../locales/index.js";
import { Badge } from "../../../ui/Badge.jsx";
import { seriesColor } from "../../../ui/classes.js";
import { DataTable } from "../../../ui/DataTable.jsx";

/** @import { PickableCut as Candidate, ColumnCandidates } from "namulab/bridge/tree_node" */
/** @import { Pick } from "../picks.js" */
/** @typedef {{cuts: ColumnCandidates, pick: Pick, onPick: (pick: Pick) => void}} ChoiceProps */

/** The cuts at a threshold, rising, that send gaps the way `pick` does. @param {ColumnCandidates} cuts @param {Pick} pick */
export function thresholdCuts({ candidates, learns_gap_side }, { gaps_left = false }) {
  return candidates.flatMap((candidate) => {
    const { threshold: at, gaps_left: side } = candidate.pick;
    return at === undefined || (learns_gap_side && side !== gaps_left) ? [] : { ...candidate, at };
  });
}

/** @param {ChoiceProps} props */
export function GainCurve({ cuts, pick, onPick }) {
  const curve = thresholdCuts(cuts, pick);
  if (curve.length < 2) return null;
  /** @param {boolean} allowed */
  const points = (allowed) =>
    curve.map(({ at, gain, ruled_out }) => ({ x: at, y: !ruled_out === allowed ? gain : null }));
  const series = [
    { label: t("inspector.allowed"), points: points(true), dots: true, color: seriesColor(0) },
  ];
  if (curve.some(({ ruled_out }) => ruled_out)) {
    series.push({
      label: t("inspector.ruled_out"),
      points: points(false),
      dots: true,
      color: seriesColor(2),
    });
  }
  const isOnCurve =
    pick.threshold !== undefined &&
    pick.threshold >= curve[0].at &&
    pick.threshold <= curve[curve.length - 1].at;
  return (
    <LineChart
      description={t("inspector.curve", { name: cuts.name })}
      xLabel={t("common.threshold")}
      yLabel={t("common.gain")}
      height={190}
      series={series}
      yDomain={[0, Math.max(...cuts.candidates.map(({ gain }) => gain)) * 1.05 || 1]}
      formatX={cuts.kind === "date" ? dateText : undefined}
      marks={isOnCurve ? [{ x: pick.threshold ?? 0, label: "", strong: true }] : []}
      onPick={(x) => onPick(curve.find(({ at }) => at === x)?.pick ?? pick)}
    />
  );
}

/** @param {{candidate: Candidate}} props */
function Gain({ candidate: { gain, is_best, ruled_out } }) {
  return (
    <>
      {impurityFigure(gain)} {is_best && <Badge kind="best">{t("inspector.best")}</Badge>}
      {ruled_out && <Badge kind="warning">{t("inspector.ruled_out")}</Badge>}
    </>
  );
}

/** @param {ChoiceProps} props */
export function CandidateTable({ cuts: { candidates, cuts: count, name }, pick, onPick }) {
  const chosen = JSON.stringify(pick);
  return (
    <DataTable
      caption={
        candidates.length < count
          ? t("inspector.some_cuts", { shown: candidates.length, count })
          : name
      }
      columns={[
        { key: "left", label: t("inspector.goes_left"), render: ({ left }) => answerText(left, 3) },
        {
          key: "rows",
          label: t("common.rows"),
          numeric: true,
          render: (row) => `${row.left_rows} : ${row.right_rows}`,
        },
        {
          key: "gain",
          label: t("common.gain"),
          numeric: true,
          render: (row) => <Gain candidate={row} />,
        },
      ]}
      rows={candidates}
      pageSize={10}
      selected={candidates.findIndex((candidate) => JSON.stringify(candidate.pick) === chosen)}
      onSelect={(candidate) => onPick(candidate.pick)}
      highlight={({ is_best }) => is_best}
    />
  );
}
