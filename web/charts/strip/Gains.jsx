import { max, min, rollup } from "d3-array";
import { scaleLinear } from "d3-scale";
import { useMemo } from "preact/hooks";
import { fixed, short } from "../../base/format.js";
import { t } from "../../locales/words.js";
import { AxisLeft } from "../Axis.jsx";
import { withUnit } from "../worked/words.js";
import { winners } from "./winners.js";

const MOST_MARKED = 50;
const TICKS = 3;

/** A learner's own function may give gains below 0. @param {import("./types.js").Scores} scores */
export function gainScale({ gain }) {
  return scaleLinear()
    .domain([Math.min(0, min(gain) ?? 0), Math.max(0, max(gain) ?? 0) || (min(gain) ? 0 : 1)])
    .nice(TICKS);
}

/** @param {number} gain */
export const gainTick = (gain) => short(gain, 3);

/**
 * A stem under each place to cut, as tall as its gain. The best are highlighted.
 * @param {{scores: import("./types.js").Scores, layout: import("./layout.js").Layout, stop?: import("./layout.js").Stop, width: number, height: number}} props
 */
export function Gains({ scores, layout, stop, width, height }) {
  const { gain, parent } = scores;
  const y = useMemo(() => gainScale(scores).range([height, 0]), [scores, height]);
  const { stops, tile } = layout;
  const radius = Math.min(6, tile / 3.5);
  const label = withUnit(t(`strip.gain.${parent.criterion}`), parent);
  /** @param {import("./layout.js").Stop} at */
  const top = (at) => y(gain[at.candidate]);
  const [stems, best] = useMemo(() => {
    // Of the stems that share a pixel, the tallest hides the rest.
    const tallest = rollup(
      stops,
      (all) => min(all, top),
      ({ x }) => Math.round(x),
    );
    const bestSet = new Set(winners(scores));
    return [
      [...tallest].map(([x, end]) => `M${x},${y(0)}V${end?.toFixed(1)}`).join(""),
      stops.filter(({ candidate }) => bestSet.has(candidate)),
    ];
  }, [stops, y]);
  const hasRoom = tile > 52 || stops.length < 4 || radius < 2;
  const clearance = stop && best.includes(stop) ? 16 : 9;
  const flip = stop && stop.x > width - 70;
  return (
    <>
      <AxisLeft
        scale={y}
        gridWidth={width}
        label={label}
        ticks={y.ticks(TICKS)}
        format={gainTick}
      />
      <path d={stems} stroke="var(--line-strong)" stroke-width={Math.max(1, Math.min(2, tile))} />
      {best.slice(0, MOST_MARKED).map((at) => (
        <circle
          key={at.candidate}
          class="strip-best"
          cx={at.x}
          cy={top(at)}
          r={Math.max(radius, 3) + 6}
        />
      ))}
      {radius >= 2 &&
        stops.map((at) => (
          <circle
            key={at.candidate}
            cx={at.x}
            cy={top(at)}
            r={radius * 0.8}
            fill="var(--ink-soft)"
          />
        ))}
      {stop && (
        <g class="strip-moving" style={{ transform: `translate(${stop.x}px,${top(stop)}px)` }}>
          <circle r={Math.max(radius, 4)} fill="var(--ink)" />
          {hasRoom && (
            <text
              class="chart-note strip-gain"
              x={flip ? -clearance : clearance}
              y="-6"
              text-anchor={flip ? "end" : "start"}
            >
              {fixed(gain[stop.candidate])}
            </text>
          )}
        </g>
      )}
    </>
  );
}
