import { short } from "../base/format.js";
import { shortened, textWidth } from "./text.js";

/**
 * @typedef {object} AxisProps
 * @property {import("d3-scale").ScaleContinuousNumeric<number, number>} scale
 * @property {string} [label]
 * @property {(value: number) => string} [format]
 * @property {readonly number[]} [ticks] By default, as many round values as there is room for.
 * @property {boolean} [integer] Ticks at whole numbers only.
 */

export const TICK = { size: 13, weight: 400 };
const TITLE = { size: 13, weight: 650 };
// How far an axis's title may reach beyond the plot, into the margins.
const OVERHANG = 16;

/** Figures are drawn all as wide as a 0. @param {string} text */
const tickWidth = (text) => textWidth(text.replace(/\d/g, "0"), TICK);

/** @param {number} value */
const tickText = (value) => short(value, 12);

/** @param {AxisProps} axis @param {number} spacing */
function roundTicks({ scale, ticks, integer }, spacing) {
  const [from, to] = scale.range();
  const roomy = scale.ticks(Math.max(2, Math.abs(to - from) / spacing));
  // One tick alone gives no scale.
  const all = ticks ?? (roomy.length > 1 ? roomy : scale.ticks(3));
  if ("base" in scale && !ticks) {
    const powers = all.filter((value) => /^1e/.test(value.toExponential()));
    if (powers.length > 2) return powers;
    const round = all.filter((value) => /^[125]e/.test(value.toExponential()));
    if (round.length > 2) return round;
  }
  return integer ? all.filter(Number.isInteger) : all;
}

/** Ticks along the bottom, at height `y`, thinned until no two labels touch.
 * @param {AxisProps & {y: number, firstTick?: number}} props */
export function AxisBottom(props) {
  const { scale, y, firstTick, label = "", format = tickText } = props;
  const [from, to] = scale.range();
  let edge = Number.NEGATIVE_INFINITY;
  const round = roundTicks(props, 80);
  const wanted = firstTick === undefined ? round : [firstTick, ...round];
  const ticks = wanted.filter((value) => {
    const half = tickWidth(format(value)) / 2 + 3;
    if (scale(value) - half < edge) return false;
    edge = scale(value) + half;
    return true;
  });
  return (
    <g transform={`translate(0,${y})`} text-anchor="middle" fill="var(--ink-soft)">
      <line x1={from} x2={to} stroke="var(--line-strong)" />
      {ticks.map((value) => (
        <g key={value} transform={`translate(${scale(value)},0)`}>
          <line y2="5" stroke="var(--line-strong)" />
          <text y="20">{format(value)}</text>
        </g>
      ))}
      <text x={(from + to) / 2} y="41" font-weight="650" fill="var(--ink)">
        {shortened(label, to - from + 2 * OVERHANG, TITLE)}
      </text>
    </g>
  );
}

/**
 * Ticks up the left side, with grid lines. The label stands level above them, since turned Hangul reads badly.
 * @param {AxisProps & {gridWidth?: number, plotWidth?: number}} props
 */
export function AxisLeft(props) {
  const {
    scale,
    gridWidth = 0,
    plotWidth = gridWidth || Infinity,
    label = "",
    format = tickText,
  } = props;
  const ticks = roundTicks(props, 48);
  const outdent = Math.min(44, 8 + Math.max(0, ...ticks.map((value) => tickWidth(format(value)))));
  return (
    <g fill="var(--ink-soft)">
      {ticks.map((value) => (
        <g key={value} transform={`translate(0,${scale(value)})`}>
          <line x2={gridWidth} stroke="var(--line)" />
          <text x="-8" dy="0.34em" text-anchor="end">
            {format(value)}
          </text>
        </g>
      ))}
      <text class="chart-note" x={-outdent} y={Math.min(...scale.range()) - 17} fill="var(--ink)">
        {shortened(label, outdent + plotWidth + OVERHANG, TITLE)}
      </text>
    </g>
  );
}

/**
 * The left margin that the ticks of `scale` need.
 * @param {AxisProps["scale"]} scale @param {AxisProps["format"]} [format]
 */
export function leftMargin(scale, format = tickText) {
  return Math.max(44, ...scale.ticks(6).map((value) => tickWidth(format(value)) + 14));
}
