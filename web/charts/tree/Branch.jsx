import { sum } from "d3-array";
import { classColor } from "../../ui/classes.js";
import { paintOf, stack } from "./paint.js";

/** @import { Spot } from "./layout.js" */

const BEND = 17;
const MOST_LIFT = 15;

/** Down, sideways and down again, `offset` to the right of the middle line, with concentric bends.
 * @param {Spot} parent @param {Spot} child @param {number} from @param {number} offset */
function elbow(parent, child, from, offset) {
  const side = Math.sign(child.x - from) || 1;
  const bend = Math.min(BEND, Math.abs(child.x - from) / 2);
  const [first, second] = [bend - side * offset, bend + side * offset].map((r) => Math.max(r, 0));
  // Of several ribbons that turn the same way, the outer ones turn first.
  const lift = parent.children.length > 2 ? side * (from - parent.x) : 0;
  const level = parent.forkY - Math.max(-MOST_LIFT, Math.min(lift, MOST_LIFT)) - side * offset;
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
  const all = drawing.nodes[0].rows || 1;
  const widths = parent.children.map((child) =>
    isPlain ? 2 : Math.max(1.5, (widest * child.node.rows) / all),
  );
  const place = parent.children.indexOf(spot);
  const width = widths[place];
  // Two ribbons part at the parent's middle; more stand side by side around it.
  const first = widths.length === 2 ? -widths[0] - 1 : 1 - sum(widths) / 2 - widths.length;
  const from = parent.x + first + sum(widths.slice(0, place)) + 2 * place + width / 2;
  const isGrey = isPlain || node.rows === 0;
  const { color, depth } = paintOf(drawing, node);
  const stripes =
    isGrey || drawing.mean_range
      ? [{ offset: 0, width, color: isGrey ? "var(--line-strong)" : color }]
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
          stroke-dasharray={node.rows === 0 ? "3 3" : undefined}
          stroke-opacity={drawing.mean_range && !isPlain ? 0.4 + 0.55 * depth : 0.85}
        />
      ))}
    </g>
  );
}
