import { short } from "../../base/format.js";
import { t } from "../../locales/words.js";
import { classColor } from "../../ui/classes.js";
import { AxisBottom, AxisLeft } from "../Axis.jsx";
import { ChartFrame, stretched } from "../ChartFrame.jsx";
import { ClassLegend } from "../Legend.jsx";
import { MEAN_COLOR } from "../tree/paint.js";
import { targetText } from "../tree/words.js";
import { columnAxis } from "./axis.js";
import { Dots, DotsNote } from "./Dots.jsx";

/**
 * What one tree, or the average of several, predicts over two columns.
 * @param {import("./Dots.jsx").Look & {regions: import("./types.js").Regions, note?: string, savable?: boolean, interactive?: boolean, children?: (scales: import("d3-scale").ScaleLinear<number, number>[]) => import("preact").ComponentChildren}} props
 *   `note` ends the caption. `children` draws on top, given the scales across and up.
 */
export function Regions({ regions, note, savable, interactive, children, ...look }) {
  const { target, fills, borders, points, held_out } = regions;
  const [across, up] = [columnAxis(regions.x), columnAxis(regions.y, Math.SQRT2)];
  const [low, high] = regions.value_range;
  const name = targetText(target);
  const hasClasses = target.classes.length > 0;
  const isForest = borders.length > 1;
  return (
    <figure class="stack tight">
      {hasClasses && !look.isBare && <ClassLegend classes={target.classes} />}
      <ChartFrame
        savable={savable}
        interactive={interactive}
        description={t("regions.description", {
          name,
          x: regions.x.feature.name,
          y: regions.y.feature.name,
        })}
        height={(width) => look.height ?? Math.max(300, Math.min(480, width * 0.7))}
        margin={(width) => ({ left: up.margin(width) })}
      >
        {({ width, height, left }) => {
          const [x, y] = stretched(across.scale, up.scale, { width, height });
          /** @param {number[]} box */
          const outline = ([x0, x1, y0, y1]) => `M${x(x0)},${y(y0)}H${x(x1)}V${y(y1)}H${x(x0)}z`;
          /** @param {number[]} box */
          const line = ([x0, x1, y0, y1]) => `M${x(x0)},${y(y0)}L${x(x1)},${y(y1)}`;
          return (
            <>
              <AxisLeft scale={y} plotWidth={width} {...up.beside(left)} />
              <AxisBottom scale={x} y={height} {...across.below(width)} />
              <g shape-rendering="crispEdges">
                {fills.map(({ label, strength, boxes }) => (
                  <path
                    key={`${label} ${strength}`}
                    d={boxes.map(outline).join("")}
                    fill={label === null ? MEAN_COLOR : classColor(label)}
                    fill-opacity={
                      label === null ? 0.03 + 0.55 * strength : 0.06 + 0.2 * strength ** 2
                    }
                  />
                ))}
                {borders.map((lines, tree) => (
                  <path
                    key={tree}
                    d={lines.map(line).join("")}
                    stroke="var(--ink)"
                    stroke-opacity={isForest ? 0.14 : 0.8}
                  />
                ))}
              </g>
              <Dots
                points={points}
                heldOut={held_out}
                sizes={look.sizes}
                hasClasses={hasClasses}
                at={(values, _, row) => [
                  x(across.spread(values[0], row)),
                  y(up.spread(values[1], row)),
                ]}
                depth={(value) => 0.3 + (0.7 * (value - low)) / (high - low || 1)}
              />
              {children?.([x, y])}
            </>
          );
        }}
      </ChartFrame>
      <figcaption class="small muted" hidden={look.isBare}>
        {hasClasses
          ? t("regions.class_shade")
          : t("regions.mean_shade", { name, low: short(low), high: short(high) })}{" "}
        <DotsNote points={points} heldOut={held_out} /> {note}
      </figcaption>
    </figure>
  );
}
