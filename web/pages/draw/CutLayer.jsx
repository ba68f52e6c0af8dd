/** The lines over the scatter, and the strokes that draw and move them. */
import { pointer } from "d3-selection";
import { useState } from "preact/hooks";
import { leafAt, nearestStop, stopsIn } from "./cuts.js";

/** @import { Box, Cut } from "namulab/explain/by_hand" */
/** @typedef {import("d3-scale").ScaleLinear<number, number>[]} Scales Across, then up. */

/**
 * @typedef {object} LayerProps
 * @property {Scales} scales
 * @property {import("namulab/explain/grid").GridAxis[]} axes
 * @property {Box[]} boxes
 * @property {string} selected
 * @property {(path: string) => void} onSelect
 * @property {(cut: Cut | null) => void} onDraw Null for a line with all of its box's rows on one side.
 * @property {(path: string, threshold: number) => void} onMove
 */

// In pixels. A shorter stroke is a tap, and one may start a little outside the plot.
const SHORTEST_STROKE = 10;
const REACH = 14;

/** A box's edges in pixels, by axis. @param {Box} box @param {Scales} scales */
function edgesOf({ bounds }, scales) {
  return scales.map((scale, axis) =>
    bounds[axis].map((edge, end) => scale(edge ?? scale.domain()[end])),
  );
}

/** @param {Box} box @param {Omit<Cut, "path">} cut @param {Scales} scales */
function lineAcross(box, { axis, threshold }, scales) {
  const at = scales[axis](threshold);
  const [[x1, x2], [y1, y2]] = edgesOf(box, scales).with(axis, [at, at]);
  return { x1, x2, y1, y2 };
}

/** The reader's lines, dashed, over another tree's regions. @param {Pick<LayerProps, "boxes" | "scales">} props */
export function OwnLines({ boxes, scales }) {
  return boxes.map(
    (box) =>
      box.cut && (
        <line
          key={box.path}
          {...lineAcross(box, box.cut, scales)}
          stroke="var(--accent)"
          stroke-width="2"
          stroke-dasharray="6 5"
        />
      ),
  );
}

/** @param {LayerProps} props */
export function CutLayer({ scales, axes, boxes, selected, onSelect, onDraw, onMove }) {
  const [stroke, setStroke] = useState(
    /** @type {{from: number[], to: number[], moves?: string, isMoving?: boolean} | null} */ (null),
  );
  const [width, height] = [scales[0].range()[1], scales[1].range()[0]];
  /** @param {number[]} pixels */
  const valuesAt = (pixels) => scales.map((scale, axis) => scale.invert(pixels[axis]));

  /** A stroke cuts the box that its middle is in, since it often starts on an edge. @param {{from: number[], to: number[]}} ends */
  function read({ from, to }) {
    const lengths = from.map((start, axis) => Math.abs(to[axis] - start));
    const middle = valuesAt(from.map((start, axis) => (start + to[axis]) / 2));
    const axis = lengths[0] < lengths[1] ? 0 : 1;
    return {
      box: leafAt(boxes, middle),
      axis,
      threshold: middle[axis],
      isTap: Math.max(...lengths) < SHORTEST_STROKE,
    };
  }

  /** @typedef {import("preact").TargetedPointerEvent<SVGGElement>} Event */
  /** @param {Event} event */
  function begin(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    const from = pointer(event, event.currentTarget);
    const moves =
      /** @type {Element} */ (event.target).closest("[data-cut]")?.getAttribute("data-cut") ??
      undefined;
    event.currentTarget.setPointerCapture(event.pointerId);
    setStroke({ from, to: from, moves });
    if (moves !== undefined) onSelect(moves);
  }

  /** @param {Event} event */
  function follow(event) {
    if (!stroke || !event.isPrimary) return;
    const to = pointer(event, event.currentTarget);
    const { cut, spans = [] } = boxes.find(({ path }) => path === stroke.moves) ?? {};
    const stops = cut && stopsIn(spans[cut.axis], axes[cut.axis]);
    const { axis, isTap } = read({ ...stroke, to });
    // From a handle, a stroke across its line moves it. One along the line is a new cut.
    const isMove = cut && stops && (stroke.isMoving || (!isTap && axis !== cut.axis));
    if (isMove) onMove(cut.path, nearestStop(valuesAt(to)[cut.axis], stops));
    if (stroke.isMoving) return;
    setStroke({
      ...stroke,
      to,
      isMoving: Boolean(isMove),
      moves: isMove || isTap ? stroke.moves : undefined,
    });
  }

  /** @param {Event} event */
  function end(event) {
    setStroke(null);
    if (!stroke || stroke.moves !== undefined) return;
    const { box, axis, threshold, isTap } = read({
      ...stroke,
      to: pointer(event, event.currentTarget),
    });
    if (!box) return;
    if (isTap) return onSelect(box.path);
    const [low, high] = box.spans[axis];
    const stops = low <= threshold && threshold < high && stopsIn([low, high], axes[axis]);
    onDraw(stops ? { path: box.path, axis, threshold: nearestStop(threshold, stops) } : null);
  }

  const chosen = boxes.find(({ path }) => path === selected);
  const [[left, right], [bottom, top]] = chosen ? edgesOf(chosen, scales) : [[], []];
  const drawn = stroke && stroke.moves === undefined ? read(stroke) : null;
  return (
    <g
      class="draw-layer no-print"
      onPointerDown={begin}
      onPointerMove={follow}
      onPointerUp={end}
      onPointerCancel={() => setStroke(null)}
    >
      <rect
        class="draw-surface"
        x={-REACH}
        y={-REACH}
        width={width + 2 * REACH}
        height={height + 2 * REACH}
        fill="none"
      />
      {chosen && boxes.length > 1 && (
        <rect
          class="draw-chosen"
          x={left}
          y={top}
          width={right - left}
          height={bottom - top}
          fill="none"
        />
      )}
      {boxes.map((box) => {
        if (!box.cut) return null;
        const line = lineAcross(box, box.cut, scales);
        const [x, y] = box.cut.axis
          ? [Math.max(line.x2 - 2 * REACH, (line.x1 + line.x2) / 2), line.y1]
          : [line.x1, Math.min(line.y2 + 2 * REACH, (line.y1 + line.y2) / 2)];
        return (
          <g key={box.path}>
            <line {...line} stroke="var(--ink)" stroke-width="2" />
            <g
              class={`draw-handle ${"xy"[box.cut.axis]}`}
              data-cut={box.path}
              transform={`translate(${x},${y}) rotate(${90 * box.cut.axis})`}
            >
              <circle r={REACH + 2} fill="none" />
              <rect x="-11" y="-8" width="22" height="16" rx="8" fill="var(--ink)" />
              <path
                d="m-3-3.5-3.5 3.5 3.5 3.5m6-7 3.5 3.5-3.5 3.5"
                fill="none"
                stroke="var(--surface)"
                stroke-width="1.5"
              />
            </g>
          </g>
        );
      })}
      {drawn?.box && !drawn.isTap && (
        <line
          {...lineAcross(drawn.box, drawn, scales)}
          stroke="var(--accent)"
          stroke-width="3"
          stroke-dasharray="6 5"
        />
      )}
    </g>
  );
}
