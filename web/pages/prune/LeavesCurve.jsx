import { useMemo } from "preact/hooks";
import { metricText } from "../../lab/size/metric.js";
import { t } from "../../locales/index.js";
import { ScoreChart } from "./ScoreChart.jsx";

const MOST_ON_EVEN_AXIS = 30;
const POINTS_A_DOUBLING = 40;

/**
 * The score by the number of leaves.
 * @param {{path: import("namulab/explain/pruning").DrawnPath, curve: import("namulab/study/curves").Curve, step: number, onStep: (step: number) => void}} props
 */
export function LeavesCurve({ path: { leaves, drawing }, curve, step, onStep }) {
  const drawn = useMemo(() => {
    const slots = leaves.map((count) => Math.floor(POINTS_A_DOUBLING * Math.log2(count)));
    return [...leaves.keys()].filter((at) => slots[at] !== slots[at - 1]);
  }, [leaves]);
  return (
    <ScoreChart
      description={t("prune.curve.by_leaves", {
        metric: metricText(curve, drawing.target),
        best: leaves[curve.best],
        one_se: leaves[curve.one_se],
      })}
      xLabel={t("prune.leaves")}
      curve={curve}
      target={drawing.target}
      places={leaves}
      drawn={drawn}
      logX={leaves[0] > MOST_ON_EVEN_AXIS}
      integerX
      marks={[{ x: leaves[step], label: "", strong: true }]}
      onStep={onStep}
      height={270}
    />
  );
}
