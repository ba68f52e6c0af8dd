import { t } from "../../locales/words.js";
import { ClassSymbol } from "../../ui/ClassSymbol.jsx";
import { MEAN_COLOR } from "../tree/paint.js";

/** @import { Points } from "namulab/explain/regions" */

/**
 * @typedef {object} Look For a small chart among others.
 * @property {number} [height]
 * @property {boolean} [isBare] Leaves the legend and the caption to the page.
 * @property {number[] | null} [sizes] As for `Dots`.
 */

/**
 * Training rows solid, held-out rows hollow. `sizes`, from 0 to 1, sets the training marks' areas.
 * @param {{points: Points, heldOut: Points | null, hasClasses: boolean, at: (x: number[], y: number, row: number) => [number, number], depth?: (y: number) => number, sizes?: number[] | null}} props
 */
export function Dots({ points, heldOut, hasClasses, at, depth, sizes }) {
  const usual = points.y.length > 200 ? 2.8 : 4;
  return [points, heldOut].map((rows, part) => (
    <g key={part}>
      {rows?.y.map((value, row) => {
        const [x, y] = at(rows.X[row], value, row);
        const radius = sizes && !part ? usual * (0.3 + 1.4 * Math.sqrt(sizes[row])) : usual;
        if (hasClasses)
          return (
            <ClassSymbol key={row} index={value} x={x} y={y} radius={radius} hollow={part > 0} />
          );
        return (
          <circle
            key={row}
            cx={x}
            cy={y}
            r={radius}
            fill={part ? "var(--surface)" : MEAN_COLOR}
            fill-opacity={part ? 1 : (depth?.(value) ?? 0.6)}
            stroke={MEAN_COLOR}
            stroke-width={part ? 1.5 : 0.75}
          />
        );
      })}
    </g>
  ));
}

/** What the dots are, and whether some are left out. @param {{points: Points, heldOut: Points | null}} props */
export function DotsNote({ points, heldOut }) {
  const shown = points.y.length + (heldOut?.y.length ?? 0);
  const rows = points.rows + (heldOut?.rows ?? 0);
  return (
    <>
      {heldOut && `${t("regions.hollow")} `}
      {shown < rows && t("regions.sampled", { shown, rows })}
    </>
  );
}
