import { extent } from "d3-array";
import { short } from "../../base/format.js";
import { LineChart } from "../../charts/LineChart.jsx";
import { BY_CLASS, SHARES, scoreAxisText, scoreText } from "../../charts/scores.js";
import { metricText } from "../../lab/size/metric.js";
import { t } from "../../locales/index.js";
import { seriesColor, seriesDash } from "../../ui/classes.js";

/** @import { LineChartProps } from "../../charts/LineChart.jsx" */

/**
 * @typedef {object} ScoreChartProps
 * @property {import("namulab/study/curves").Curve} curve
 * @property {import("namulab/data/schema").Target} target
 * @property {readonly number[]} places Where each step stands on the x axis.
 * @property {readonly number[]} [drawn] The steps to draw, if not all.
 * @property {(step: number) => void} [onStep]
 * @property {number} [until] Each score holds until the next step, and the last until here.
 */

// The axis spans at most this many times the scores of the trees worth choosing from.
const WIDEST_VIEW = 2.5;
const LABEL_ROOM = 44;

/**
 * The y axis. The smallest trees may score so badly that the differences between the rest would
 * be too small to see: their lines then leave the chart.
 * @param {import("namulab/study/curves").Curve} curve @param {readonly number[]} drawn
 */
function scoreView({ score, error, training, best, one_se }, drawn) {
  /** @param {readonly number[]} steps */
  const spanOf = (steps) =>
    extent(steps.flatMap((at) => [training[at], score[at] - error[at], score[at] + error[at]]));
  const [least = 0, most = 0] = spanOf(drawn);
  const [low = 0, high = 0] = spanOf([best, one_se, ...drawn.filter((at) => at <= one_se)]);
  const reach = (WIDEST_VIEW - 1) * (high - low);
  const domain = [Math.max(least, low - reach), Math.min(most, high + reach)];
  return reach > 0 && (domain[0] > least || domain[1] < most) ? domain : undefined;
}

/** A label near an edge leans inwards, so it takes the farther row, beyond the other's pointer.
 * @param {number[]} steps @param {(step: number) => number} across From 0 to 1. */
function innerFirst(steps, across) {
  return steps.toSorted((a, b) => Math.abs(across(a) - 0.5) - Math.abs(across(b) - 0.5));
}

/** A chosen tree's ring. Each `row` has a height of its own, so no two labels can collide.
 * Rows are counted from the outermost of the `rings`, the heights of all the chosen trees.
 * @param {{x: number, y: number, rings: number[], row: number, leans: number, plot: {width: number, height: number}, children: string}} props */
function Choice({ x, y, rings, row, leans, plot, children }) {
  const [top, bottom] = [Math.min(...rings), Math.max(...rings)];
  const way = top + bottom < plot.height ? 1 : -1;
  const end = (way > 0 ? bottom : top) - y + way * (22 + 20 * row);
  const side = x < LABEL_ROOM ? 1 : x > plot.width - LABEL_ROOM ? -1 : leans;
  return (
    <g transform={`translate(${x},${y})`}>
      <line y2={end} stroke="var(--ink)" />
      <circle r="6" fill="var(--highlight)" stroke="var(--ink)" stroke-width="2" />
      <text
        class="chart-note"
        x={-4 * side}
        y={end + (way > 0 ? 13 : -4)}
        text-anchor={["end", "middle", "start"][side + 1]}
      >
        {children}
      </text>
    </g>
  );
}

/**
 * Training and validation scores, with error bars and the two choices ringed.
 * @param {ScoreChartProps & Omit<LineChartProps, "series" | "yLabel">} props
 */
export function ScoreChart({
  curve,
  target,
  places,
  drawn = [...places.keys()],
  onStep,
  until,
  children,
  ...chart
}) {
  const { score, error, training, best, one_se } = curve;
  const scored = drawn.map((step) => ({
    x: places[step],
    y: score[step],
    low: score[step] - error[step],
    high: score[step] + error[step],
  }));
  const trained = drawn.map((step) => ({ x: places[step], y: training[step] }));
  const step = until !== undefined;
  const last = places.length - 1;
  if (step) {
    scored.push({ ...scored[drawn.length - 1], x: until });
    trained.push({ ...trained[drawn.length - 1], x: until });
  }
  const series = [
    { label: t("prune.validation_se"), points: scored, step, dots: !step },
    { label: t("prune.training"), points: trained, step, dash: seriesDash(1) },
  ];
  const chosen = [...new Set([best, one_se])];
  const yDomain = scoreView(curve, drawn);
  const isCutOff = yDomain && (score[last] < yDomain[0] || score[last] > yDomain[1]);
  return (
    <div class="stack tight">
      <LineChart
        {...chart}
        yLabel={
          BY_CLASS.includes(curve.metric) ? metricText(curve, target) : scoreAxisText(curve.metric)
        }
        series={series}
        formatY={SHARES.includes(curve.metric) ? (share) => `${short(100 * share)}%` : undefined}
        yDomain={yDomain}
        onPick={onStep && ((x) => onStep(x === until ? last : places.lastIndexOf(x)))}
      >
        {(plot) => (
          <g pointer-events="none">
            {children?.(plot)}
            <line
              x2={plot.width}
              y1={plot.y(curve.one_se_limit)}
              y2={plot.y(curve.one_se_limit)}
              stroke={seriesColor(0)}
              stroke-dasharray="1 4"
            />
            {innerFirst(chosen, (at) => plot.x(places[at]) / plot.width).map((at, row, both) => (
              <Choice
                key={at}
                x={plot.x(places[at])}
                y={plot.y(score[at])}
                rings={both.map((step) => plot.y(score[step]))}
                row={row}
                leans={Math.sign(places[at] - places[both[1 - row] ?? at])}
                plot={plot}
              >
                {at === one_se ? t("prune.mark.chosen") : t("prune.mark.best")}
              </Choice>
            ))}
          </g>
        )}
      </LineChart>
      <p class="muted small">
        {chart.marks && `${t("prune.curve.now")} `}
        {t("prune.curve.limit")}
        {isCutOff &&
          ` ${t("prune.curve.cut_off", { score: scoreText(curve.metric, score[last]) })}`}
      </p>
    </div>
  );
}
