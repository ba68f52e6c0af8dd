import "./LineChart.css";
import { extent, least } from "d3-array";
import { scaleLinear, scaleLog } from "d3-scale";
import { pointer } from "d3-selection";
import { area, curveLinear, curveStepAfter, line } from "d3-shape";
import { useState } from "preact/hooks";
import { short } from "../base/format.js";
import { seriesColor, seriesDash } from "../ui/classes.js";
import { AxisBottom, AxisLeft, leftMargin } from "./Axis.jsx";
import { ChartFrame, stretched } from "./ChartFrame.jsx";
import { Legend } from "./Legend.jsx";

/** @typedef {import("d3-scale").ScaleContinuousNumeric<number, number>} Scale */
/** @typedef {{x: number, y: number | null, low?: number | null, high?: number | null}} Point `low` to `high` is its error bar. */
/** @typedef {{label: string, points: readonly Point[], color?: string, dash?: string, step?: boolean, dots?: boolean}} Series */

/**
 * @typedef {object} LineChartProps
 * @property {string} description
 * @property {string} xLabel
 * @property {string} yLabel
 * @property {readonly Series[]} series
 * @property {readonly number[]} [xDomain]
 * @property {readonly number[]} [yDomain]
 * @property {boolean} [logX]
 * @property {boolean} [integerX]
 * @property {number} [firstTickX] Gets a tick, and none stands before it.
 * @property {(value: number) => string} [formatX]
 * @property {(value: number) => string} [formatY]
 * @property {readonly {x: number, label: string, strong?: boolean}[]} [marks] Upright lines.
 * @property {(x: number) => void} [onPick] Given the x of the point nearest a click. Offer a control for the keyboard too.
 * @property {number} [height]
 * @property {boolean} [savable]
 * @property {(plot: {x: Scale, y: Scale, width: number, height: number}) => import("preact").ComponentChildren} [children] Drawn over the lines.
 */

// Beyond this many points, dots would merge.
const MOST_DOTS = 60;
// Error bars closer than this, in pixels, would hide the line, and on steps would pass for risers:
// there the band alone shows them.
const BAR_SPACING = 22;

/** @param {(number | null | undefined)[]} values */
function span(values) {
  const [low = 0, high = 1] = extent(values, (value) => value);
  return low < high
    ? [low, high]
    : [low - (Math.abs(low) / 2 || 1), high + (Math.abs(high) / 2 || 1)];
}

/** @param {{series: Series, x: Scale, y: Scale}} props */
function Line({ series: { points, color, dash, step, dots }, x, y }) {
  const curve = step ? curveStepAfter : curveLinear;
  /** @param {Point} point */
  const across = (point) => x(point.x);
  /** @param {"y" | "low" | "high"} key @returns {(point: Point) => number} */
  const up = (key) => (point) => y(point[key] ?? 0);
  const path = line(across, up("y")).defined((point) => point.y !== null);
  const uncertain = points.filter(
    ({ low, high }) => typeof low === "number" && typeof high === "number",
  );
  const isSparse = points.length <= MOST_DOTS;
  const bars = uncertain.map(
    (point) => `M${across(point)},${up("low")(point)}V${up("high")(point)}`,
  );
  return (
    <g fill={color}>
      <path d={area(across, up("low"), up("high")).curve(curve)(uncertain) ?? ""} opacity="0.12" />
      {!step && bars.length * BAR_SPACING <= x.range()[1] && (
        <path d={bars.join("")} stroke={color} stroke-width="1.25" />
      )}
      <path
        class="chart-line"
        d={path.curve(curve)(points) ?? ""}
        stroke={color}
        stroke-dasharray={dash}
      />
      {(dots || points.length === 1) &&
        isSparse &&
        points.map(
          (point) =>
            point.y !== null && <circle key={point.x} cx={across(point)} cy={y(point.y)} r="3.5" />,
        )}
    </g>
  );
}

/** @param {LineChartProps} props */
export function LineChart(props) {
  const { description, xLabel, yLabel, formatX, formatY, marks = [], onPick, children } = props;
  const [pointed, setPointed] = useState(/** @type {number | null} */ (null));
  const series = props.series.map((one, index) => ({
    ...one,
    color: one.color ?? seriesColor(index),
    dash: one.dash ?? seriesDash(index),
  }));
  const points = series.flatMap((one) => one.points);
  const across = (props.logX ? scaleLog() : scaleLinear()).domain(
    props.xDomain ?? span(points.map((point) => point.x)),
  );
  const up = props.yDomain
    ? scaleLinear().domain(props.yDomain)
    : scaleLinear()
        .domain(span(points.flatMap((point) => [point.y, point.low, point.high])))
        .nice(5);

  /** @param {MouseEvent & {currentTarget: Element}} event @param {Scale} x */
  function nearest(event, x) {
    const [at] = pointer(event, event.currentTarget);
    return least(points, (point) => Math.abs(x(point.x) - at))?.x ?? null;
  }

  const readings = series.flatMap(({ label, points: own }) => {
    const point = pointed === null ? undefined : own.find((one) => one.x === pointed);
    return point ? [`${label} ${(formatY ?? short)(point.y ?? Number.NaN)}`] : [];
  });
  return (
    <figure class="line-chart">
      {series.length > 1 && <Legend items={series} />}
      <ChartFrame
        description={description}
        height={props.height}
        savable={props.savable}
        margin={{ left: leftMargin(up, formatY) }}
      >
        {({ width, height }) => {
          const [x, y] = stretched(across, up, { width, height });
          return (
            <>
              <AxisLeft scale={y} gridWidth={width} label={yLabel} format={formatY} />
              <AxisBottom
                scale={x}
                y={height}
                label={xLabel}
                format={formatX}
                integer={props.integerX}
                firstTick={props.firstTickX}
              />
              {/* A nested svg clips the lines to the plot, with room for a dot on its edge. */}
              <svg aria-hidden="true" x="-5" y="-5" width={width + 10} height={height + 10}>
                <g transform="translate(5,5)">
                  {series.map((one) => (
                    <Line key={one.label} series={one} x={x} y={y} />
                  ))}
                </g>
              </svg>
              {marks.map((mark, index) => {
                const side = x(mark.x) > width * 0.65 ? -1 : 1;
                return (
                  <g
                    key={mark.label}
                    class={mark.strong ? "chart-mark strong" : "chart-mark"}
                    transform={`translate(${x(mark.x)},0)`}
                  >
                    <line y2={height} />
                    <text
                      class="chart-note"
                      x={6 * side}
                      y={12 + 17 * index}
                      text-anchor={side < 0 ? "end" : "start"}
                    >
                      {mark.label}
                    </text>
                  </g>
                );
              })}
              {pointed !== null && readings.length > 0 && (
                <line x1={x(pointed)} x2={x(pointed)} y2={height} stroke="var(--line-strong)" />
              )}
              <rect
                width={width}
                height={height}
                fill="transparent"
                cursor={onPick && "pointer"}
                onPointerMove={(event) => setPointed(nearest(event, x))}
                onPointerLeave={() => setPointed(null)}
                onPointerUp={(event) => {
                  const picked = nearest(event, x);
                  if (picked !== null) onPick?.(picked);
                }}
              />
              {children?.({ x, y, width, height })}
            </>
          );
        }}
      </ChartFrame>
      {pointed !== null && readings.length > 0 && (
        <p class="chart-reading" aria-hidden="true">
          <strong>{`${xLabel} ${(formatX ?? short)(pointed)}`}</strong> · {readings.join(" · ")}
        </p>
      )}
    </figure>
  );
}
