import { fixed } from "../base/format.js";
import { t } from "../locales/words.js";
import { seriesColor } from "../ui/classes.js";
import { LineChart } from "./LineChart.jsx";

/** @typedef {{line: number[], parent: number, children: number[], child_impurity: number, gain: number}} Curve */
/** @typedef {{shares: number[], parent_share: number, child_shares: number[], measures: Record<string, Curve>}} Curves */

const LABEL_ROOM = 100;
// A gap this tall, in pixels, has its label beside it; a shorter one, under the chord.
const TALL_GAP = 30;
// Within this of an even mix, a curve is flat enough for a label to sit on it.
const FLAT_TOP = 0.15;

/** @param {string} measure */
export function measureName(measure) {
  return t(`common.${measure}`);
}

/**
 * The parent on its curve, the children joined by a chord, and the gain as the gap between.
 * @param {{curves: Curves, curve: Curve, highest: number, x: import("./LineChart.jsx").Scale, y: import("./LineChart.jsx").Scale}} props
 */
function Gap({ curves: { parent_share, child_shares }, curve, highest, x, y }) {
  const at = x(parent_share);
  const children = child_shares.map((share, index) => ({
    index,
    x: x(share),
    y: y(curve.children[index]),
  }));
  const isSplit = children.length > 1;
  const side = parent_share > 0.5 ? -1 : 1;
  const [inwards, outwards] = side < 0 ? ["end", "start"] : ["start", "end"];
  const [top, foot] = [y(curve.parent), y(curve.child_impurity)];
  const lowest = y(0) - 8;

  /** Above the curve is clear on the side away from its peak, unless an axis is in the way. */
  function parentLabel() {
    if (Math.abs(parent_share - 0.5) < FLAT_TOP) return { x: at, y: top - 16, anchor: "middle" };
    if (Math.min(at, x(1) - at) >= LABEL_ROOM) {
      return { x: at - 6 * side, y: top - 12, anchor: outwards };
    }
    if (!isSplit) return { x: at + 26 * side, y: Math.min(top + 12, lowest), anchor: inwards };
    return { x: at - 6 * side, y: y(highest) - 10, anchor: inwards, hasLeader: true };
  }

  function underChord() {
    const [one, other] = children;
    const slope = (other.y - one.y) / (other.x - one.x || 1);
    return Math.min(foot + Math.max(0, slope * side * LABEL_ROOM) + 18, lowest);
  }

  const label = parentLabel();
  return (
    <g pointer-events="none">
      {isSplit && (
        <>
          <path
            d={children.map((child) => `M${child.x},${child.y}L${at},${foot}`).join("")}
            stroke="var(--ink)"
            stroke-width="1.5"
          />
          <path d={`M${at},${top}V${foot}`} stroke="var(--highlight-line)" stroke-width="7" />
          {children.map((child) => (
            <circle
              key={child.index}
              cx={child.x}
              cy={child.y}
              r="5.5"
              fill="var(--surface)"
              stroke="var(--ink)"
              stroke-width="2"
            />
          ))}
          <text
            class="chart-note"
            x={at + 10 * side}
            y={foot - top < TALL_GAP ? underChord() : (top + foot) / 2 + 4}
            text-anchor={inwards}
          >
            {`${t("common.gain")} ${fixed(curve.gain)}`}
          </text>
        </>
      )}
      <circle cx={at} cy={top} r="6.5" fill="var(--ink)" />
      {label.hasLeader && <path d={`M${at},${top}V${label.y + 4}`} stroke="var(--ink)" />}
      <text class="chart-note" x={label.x} y={label.y} text-anchor={label.anchor}>
        {`${t(isSplit ? "strip.curves.parent" : "strip.curves.node")} ${fixed(curve.parent)}`}
      </text>
    </g>
  );
}

/**
 * Gini, entropy and the error rate against one class's share, with a cut drawn on `measure`.
 * @param {{curves: Curves, measure: string, className: string}} props
 */
export function ImpurityCurves({ curves, measure, className }) {
  const curve = curves.measures[measure];
  const series = Object.entries(curves.measures).map(([name, { line }], index) => ({
    label: measureName(name),
    points: line.map((y, at) => ({ x: curves.shares[at], y })),
    color:
      name === measure
        ? seriesColor(index)
        : `color-mix(in srgb, ${seriesColor(index)} 80%, var(--surface))`,
  }));
  const highest = Math.max(...Object.values(curves.measures).flatMap(({ line }) => line));
  const description = t(
    `strip.curves.${curves.child_shares.length > 1 ? "description" : "node_description"}`,
    {
      measure: measureName(measure),
      parent: fixed(curve.parent),
      children: curve.children.map((value) => fixed(value)),
      gain: fixed(curve.gain),
    },
  );
  return (
    <LineChart
      description={description}
      xLabel={t("strip.curves.share", { name: className })}
      yLabel={t("common.impurity")}
      series={series}
      xDomain={[0, 1]}
      yDomain={[0, highest * 1.12]}
      height={380}
    >
      {({ x, y }) => <Gap curves={curves} curve={curve} highest={highest} x={x} y={y} />}
    </LineChart>
  );
}
