import { group } from "d3-array";
import { classColor, classShape } from "../../ui/classes.js";
import { textWidth } from "../text.js";
import { rowsOf } from "./layout.js";

const NARROWEST_SHAPED = 9;
const NARROWEST_NAMED = 34;

/**
 * A tile for each row, in its class's colour and shape. Rows of equal x touch, inside one outline.
 * @param {{layout: import("./layout.js").Layout, classes: (string | number | boolean)[], height: number}} props
 */
export function Tiles({ layout, classes, height }) {
  const { slots, tile, gap } = layout;
  const rows = rowsOf(layout);
  if (tile < NARROWEST_SHAPED) {
    // Too thin for shapes, so each class gets a lane as well as a colour.
    const lane = height / classes.length;
    return [...group(rows, ({ y }) => y)].map(([index, own]) => (
      <path
        key={index}
        d={own.map(({ x }) => `M${x.toFixed(2)},${index * lane}v${lane}`).join("")}
        stroke={classColor(index)}
        stroke-width={tile}
      />
    ));
  }
  const corner = Math.min(10, tile / 5);
  const isNamed =
    tile >= NARROWEST_NAMED &&
    classes.every((name) => textWidth(String(name), { size: 19, weight: 750 }) <= tile - 8);
  const radius = Math.min(isNamed ? 10 : 13, tile * 0.27);
  const rim = Math.min(3, gap / 3);
  return (
    <>
      {slots.map(
        (slot) =>
          slot.group.y.length > 1 && (
            <rect
              key={slot.id}
              class="strip-join"
              x={slot.x - rim}
              y={-rim}
              width={slot.width + 2 * rim}
              height={height + 2 * rim}
              rx={corner + rim}
            />
          ),
      )}
      {rows.map(({ key, x, y }) => (
        <g key={key} class="strip-tile" style={{ transform: `translateX(${x}px)` }}>
          <rect
            x={0.5 - tile / 2}
            width={tile - 1}
            height={height}
            rx={corner}
            fill={classColor(y)}
          />
          <path
            d={classShape(y, radius)}
            transform={`translate(0,${height * (isNamed ? 0.33 : 0.5)})`}
          />
          {isNamed && <text y={height * 0.8}>{String(classes[y])}</text>}
        </g>
      ))}
    </>
  );
}
