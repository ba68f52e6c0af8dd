import { classColor } from "../../ui/classes.js";
import { paintOf, stack } from "./paint.js";

/** @import { Spot } from "./layout.js" */

const BEND = 17;

/** Down, sideways and down again, `offset` to the right of the middle line, with concentric bends.
 * @param {Spot} parent @param {Spot} child @param {number} from @param {number} offset */
function elbow(parent, child, from, offset) {
  const side = Math.sign(child.x - from) || 1;
  const bend = Math.min(BEND, Math.abs(child.x - from) / 2);
  const [first, second] = [bend - side * offset, bend + side * offset].map((r) => Math.max(r, 0));
  const level = parent.forkY - side * offset;
  return (
    `M${from + offset},${parent.y + 12}V${level - first}` +
    `a${first},${first} 0 0 ${side < 0 ? 1 : 0} ${side * first},${first}` +
    `H${child.x + offset - side * second}` +
    `a${second},${second} 0 0 ${side < 0 ? 0 : 1} ${side * second},${second}V${child.y + 4}`
  );
}

/**
 * The rows that flow to `spot`: a ribbon as wide as their number, striped by class.
 * @param {{drawing: import("./types.js").Drawing, parent: Spot, spot: Spot, widest: number, isLit: boolean, isPlain: boolean}} props
 */
export function Branch({ drawing, parent, spot, widest, isLit, isPlain }) {
  const { node } = spot;
  const width = isPlain ? 2 : Math.max(1.5, (widest * node.rows) / drawing.nodes[0].rows);
  const side = spot === parent.children[0] ? -1 : 1;
  const from = parent.x + side * (width / 2 + 1);
  const { color, depth } = paintOf(drawing, node);
  const stripes =
    isPlain || drawing.mean_range
      ? [{ offset: 0, width, color: isPlain ? "var(--line-strong)" : color }]
      : stack(node.outcome).map(({ index, start, size }) => ({
          offset: (start + size / 2 - 0.5) * width,
          width: size * width,
          color: classColor(index),
        }));
  return (
    <g fill="none">
      {isLit && (
        <>
          <path
            d={elbow(parent, spot, from, 0)}
            stroke="var(--highlight-line)"
            stroke-width={width + 12}
          />
          <path
            d={elbow(parent, spot, from, 0)}
            stroke="var(--highlight)"
            stroke-width={width + 9}
          />
        </>
      )}
      {stripes.map((stripe) => (
        <path
          key={stripe.offset}
          d={elbow(parent, spot, from, stripe.offset)}
          stroke={stripe.color}
          stroke-width={stripe.width}
          stroke-opacity={drawing.mean_range && !isPlain ? 0.4 + 0.55 * depth : 0.85}
        />
      ))}
    </g>
  );
}
