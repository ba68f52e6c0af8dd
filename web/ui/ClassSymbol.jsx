import { classColor, classShape } from "./classes.js";

/**
 * A class's mark inside an SVG. A hollow one suits a held-out row.
 * @param {{index: number, x?: number, y?: number, radius?: number, hollow?: boolean}} props
 */
export function ClassSymbol({ index, x = 0, y = 0, radius = 5, hollow }) {
  const color = classColor(index);
  return (
    <path
      d={classShape(index, radius)}
      transform={`translate(${x},${y})`}
      fill={hollow ? "var(--surface)" : color}
      stroke={hollow ? color : undefined}
      stroke-width={hollow ? 1.5 : undefined}
    />
  );
}
