import { useMemo } from "preact/hooks";
import { short } from "../../base/format.js";
import { metricText } from "../../lab/size/metric.js";
import { t } from "../../locales/index.js";
import { ScoreChart } from "./ScoreChart.jsx";

/** @import { DrawnPath } from "namulab/explain/pruning" */
/** @import { Curve } from "namulab/study/curves" */

const MOST_POINTS = 500;
const LONG_PATH = 30;
// The axis starts this many times lower, or the line at the least α would pass for the y axis.
const LEAD_IN = 1.4;

/** Where the steps stand on a logarithmic axis, and which are far enough apart to draw. @param {DrawnPath} path @param {Curve} curve */
function layOut({ alphas }, { best }) {
  // The axis has no 0: it and the step just above it stand left of the first real α.
  const least = alphas.find((each) => each > Number.MIN_VALUE) ?? 1;
  /** @param {number} alpha */
  const place = (alpha) => (alpha === 0 ? least / 3 : Math.max(alpha, least / 2));
  const places = alphas.map(place);
  // The first third of a long path removes twigs that change no score, over many powers of ten.
  const first = alphas.length > LONG_PATH ? Math.min(Math.floor(alphas.length / 3), best) : 0;
  const [from, until] = [places[first], 2 * Math.max(least, places[places.length - 1])];
  const slots = places.map((x) =>
    Math.floor((MOST_POINTS * Math.log(x / from)) / Math.log(until / from)),
  );
  const drawn = [...alphas.keys()].filter(
    (step) => step >= first && slots[step] !== slots[step + 1],
  );
  return { place, places, from, until, drawn };
}

/**
 * The score at every α.
 * @param {{path: DrawnPath, curve: Curve, alpha: number, onStep: (step: number) => void, height: number}} props
 */
export function AlphaCurve({ path, curve, alpha, onStep, height }) {
  const { place, places, from, until, drawn } = useMemo(() => layOut(path, curve), [path, curve]);
  const now = Math.min(Math.max(place(alpha), from), until);
  return (
    <ScoreChart
      description={t("prune.curve.description", {
        metric: metricText(curve, path.drawing.target),
        best: path.leaves[curve.best],
        one_se: path.leaves[curve.one_se],
      })}
      xLabel="α"
      curve={curve}
      target={path.drawing.target}
      places={places}
      drawn={drawn}
      until={until}
      xDomain={[from / LEAD_IN, until]}
      logX
      firstTickX={from === places[0] ? from : undefined}
      formatX={(x) => short(x === places[0] ? 0 : x)}
      marks={[{ x: now, label: "", strong: true }]}
      onStep={onStep}
      height={height}
    />
  );
}
