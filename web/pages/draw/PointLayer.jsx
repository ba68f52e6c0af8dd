import { least } from "d3-array";
import { pointer } from "d3-selection";
import { useState } from "preact/hooks";
import { t } from "../../locales/index.js";
import { MOST_POINTS, SIDE } from "./cuts.js";

/** @import { Point } from "./cuts.js" */
/** @typedef {{points: Point[], label: number | null, onPoints: (points: Point[]) => void}} Placing With no `label`, points are erased. */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const STRIDE = { usual: 0.5, fine: 0.1 };
const ERASING_REACH = 0.6;

/** @param {number} value */
const onSquare = (value) => Math.round(Math.min(Math.max(value, 0), SIDE) * 10) / 10;

/** Places or erases a point at each tap, or under a cursor that the arrow keys move. @param {Placing & {scales: import("./CutLayer.jsx").Scales}} props */
export function PointLayer({ scales: [x, y], points, label, onPoints }) {
  const [cursor, setCursor] = useState([SIDE / 2, SIDE / 2]);

  /** @param {number[]} place */
  function mark([across, up]) {
    /** @param {Point} point */
    const distance = (point) => Math.hypot(point[0] - across, point[1] - up);
    const nearest = least(
      points.filter((point) => distance(point) <= (label === null ? ERASING_REACH : 0)),
      distance,
    );
    const others = points.filter((point) => point !== nearest);
    if (label === null) onPoints(others);
    else if (others.length < MOST_POINTS) onPoints([...others, [across, up, label]]);
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const way = ARROWS[event.key];
    const stride = event.shiftKey ? STRIDE.fine : STRIDE.usual;
    if (way) setCursor(cursor.map((at, axis) => onSquare(at + stride * way[axis])));
    else if (event.key === "Enter" || event.key === " ") mark(cursor);
    else return;
    event.preventDefault();
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a drawing cannot hold a button element.
    <g
      class="draw-placing no-print"
      role="button"
      tabindex={0}
      aria-label={t(label === null ? "draw.erase_at" : "draw.place_at", {
        x: cursor[0],
        y: cursor[1],
      })}
      onKeyDown={press}
      onClick={(event) => {
        const [left, top] = pointer(event, event.currentTarget);
        // A screen reader's press comes as a click with no pointer behind it.
        const place = event.detail ? [x.invert(left), y.invert(top)].map(onSquare) : cursor;
        setCursor(place);
        mark(place);
      }}
    >
      <rect class="draw-surface" width={x.range()[1]} height={y.range()[0]} fill="none" />
      <circle class="draw-cursor" cx={x(cursor[0])} cy={y(cursor[1])} r="10" fill="none" />
    </g>
  );
}
