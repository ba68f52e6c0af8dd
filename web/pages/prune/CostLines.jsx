import { line } from "d3-shape";
import { LineChart } from "../../charts/LineChart.jsx";
import { leavesText } from "../../lab/size/steps.js";
import { t } from "../../locales/index.js";
import { seriesColor, seriesDash } from "../../ui/classes.js";

/** @typedef {{leaves: number, risk: number, key: number}} Subtree `key` picks its colour. */

/**
 * @typedef {object} CostLinesProps
 * @property {readonly Subtree[]} subtrees
 * @property {readonly (Subtree & {alpha: number})[]} envelope The cheapest, each from its α on.
 * @property {number} alpha
 * @property {number} [from] The α at the left edge.
 * @property {number} until The α at the right edge.
 * @property {number} [height]
 */

/** Each subtree's line R + α·|T|, and their lower envelope. @param {CostLinesProps} props */
export function CostLines({ subtrees, envelope, alpha, from = 0, until, height }) {
  /** @param {Subtree} subtree @param {number} x */
  const on = ({ risk, leaves }, x) => ({ x, y: risk + x * leaves });
  const corners = [
    ...envelope.map((reign) => on(reign, reign.alpha)),
    on(envelope[envelope.length - 1], until),
  ];
  const now = on(envelope.findLast((reign) => reign.alpha <= alpha) ?? envelope[0], alpha);
  const [low, high] = [corners[0].y, corners[corners.length - 1].y];
  return (
    <LineChart
      description={t("prune.costs.description")}
      xLabel="α"
      yLabel="R(T) + α·|T|"
      series={subtrees.map((subtree) => ({
        label: leavesText(subtree.leaves),
        points: [on(subtree, from), on(subtree, until)],
        color: seriesColor(subtree.key),
        dash: seriesDash(subtree.key),
      }))}
      xDomain={[from, until]}
      yDomain={[low, high + ((high - low) * 0.3 || 1)]}
      marks={[{ x: alpha, label: "", strong: true }]}
      height={height}
    >
      {({ x, y }) => (
        <g pointer-events="none">
          <path
            d={line()(corners.map((corner) => [x(corner.x), y(corner.y)])) ?? ""}
            fill="none"
            stroke="var(--highlight-line)"
            stroke-opacity="0.4"
            stroke-width="11"
            stroke-linejoin="round"
          />
          {corners.slice(1, -1).map((corner) => (
            <circle key={corner.x} cx={x(corner.x)} cy={y(corner.y)} r="3" fill="var(--ink)" />
          ))}
          <circle
            cx={x(now.x)}
            cy={y(now.y)}
            r="6"
            fill="var(--highlight)"
            stroke="var(--ink)"
            stroke-width="2"
          />
        </g>
      )}
    </LineChart>
  );
}

const MOST_LINES = 5;

/**
 * The lines of the subtrees around one step; all at once would be a blur.
 * @param {{path: import("namulab/explain/pruning").DrawnPath, step: number, alpha: number, height?: number}} props
 */
export function PathCostLines({ path, step, alpha, height }) {
  const { alphas, leaves, risks } = path;
  const first = Math.max(0, Math.min(step - 2, alphas.length - MOST_LINES));
  const near = alphas.slice(first, first + MOST_LINES).map((start, place) => {
    const key = first + place;
    return { key, alpha: start, leaves: leaves[key], risk: risks[key] };
  });
  const last = near[near.length - 1];
  const end = Math.min(alphas[last.key + 1] ?? Number.POSITIVE_INFINITY, 1.3 * last.alpha);
  const until = Math.max(end > Number.MIN_VALUE ? end : 1, alpha);
  return (
    <CostLines
      subtrees={near}
      envelope={near}
      alpha={Math.max(alpha, alphas[first])}
      from={alphas[first]}
      until={until}
      height={height}
    />
  );
}
