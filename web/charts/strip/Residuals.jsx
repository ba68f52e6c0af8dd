import { extent, group } from "d3-array";
import { scaleLinear } from "d3-scale";
import { useMemo } from "preact/hooks";
import { classShape } from "../../ui/classes.js";
import { AxisLeft } from "../Axis.jsx";
import { rowsOf } from "./layout.js";

/** The scale of a regression strip's y. @param {import("./types.js").Cuts} cuts */
export function targetScale({ groups }) {
  const [low = 0, high = 0] = extent(groups.flatMap(({ y }) => y));
  const room = high > low ? 0 : Math.abs(low) / 10 || 1;
  return scaleLinear()
    .domain([low - room, high + room])
    .nice(4);
}

/** Lines from the dots to their mean; those that share a pixel are one. @param {{x: number, top: number}[]} dots @param {number} mean */
function ties(dots, mean) {
  const lines = [...group(dots, ({ x }) => Math.round(x)).values()].map((own) => {
    const [from, to] = extent([mean, ...own.map(({ top }) => top)]);
    return `M${own[0].x},${from}V${to}`;
  });
  return lines.join("");
}

/**
 * A dot for each row at its y, tied to the mean of its side. The ties are the residuals.
 * @param {{cuts: import("./types.js").Cuts, layout: import("./layout.js").Layout, stop?: import("./layout.js").Stop, width: number, height: number}} props
 */
export function Residuals({ cuts, layout, stop, width, height }) {
  const { y, rows, dots } = useMemo(() => {
    const y = targetScale(cuts).range([height - 6, 0]);
    const rows = rowsOf(layout).map((row) => ({ x: row.x, top: y(row.y) }));
    const dot = classShape(0, Math.max(1.5, Math.min(6.5, layout.tile / 3))).replace("M", "m");
    return {
      y,
      rows,
      dots: rows.map(({ x, top }) => `M${x.toFixed(1)},${top.toFixed(1)}${dot}`).join(""),
    };
  }, [layout, height]);
  const chosen = stop && cuts.candidates[stop.candidate];
  const sides = chosen
    ? [
        { from: layout.from, to: stop.x, mean: chosen.left[0] },
        { from: stop.x, to: layout.to, mean: chosen.right[0] },
      ]
    : [];
  return (
    <>
      <AxisLeft scale={y} gridWidth={width} label={cuts.target} />
      {layout.slots.map(
        (slot) =>
          layout.gap > 0 &&
          slot.group.y.length > 1 && (
            <rect
              key={slot.id}
              x={slot.x}
              width={slot.width}
              height={height}
              rx="8"
              fill="var(--ink)"
              opacity="0.06"
            />
          ),
      )}
      {sides.map(({ from, to, mean }) => (
        <g key={from} stroke="var(--series-1)">
          <path
            d={ties(
              rows.filter(({ x }) => x > from && x < to),
              y(mean),
            )}
            stroke-width={Math.max(0.5, Math.min(2, layout.tile / 3))}
            opacity="0.6"
          />
          <line x1={from} x2={to} y1={y(mean)} y2={y(mean)} stroke-width="2.5" />
        </g>
      ))}
      <path d={dots} fill="var(--ink)" />
    </>
  );
}
