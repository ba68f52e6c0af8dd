import { extent } from "d3-array";
import { scaleLinear } from "d3-scale";
import { t } from "../../locales/words.js";
import { seriesColor, seriesDash } from "../../ui/classes.js";
import { DataTable } from "../../ui/DataTable.jsx";
import { AxisBottom, AxisLeft, leftMargin } from "../Axis.jsx";
import { ChartFrame, stretched } from "../ChartFrame.jsx";
import { ClassLegend, Legend } from "../Legend.jsx";
import { scoreText } from "../scores.js";
import { targetText } from "../tree/words.js";
import { columnAxis } from "./axis.js";
import { Dots, DotsNote } from "./Dots.jsx";

/** @import { Overlay, Steps } from "./types.js" */

// Of the range of values, so that no dot or step lies on the axis.
const HEADROOM = 0.05;

/** @param {{line: NonNullable<Steps["line"]>}} props */
function Errors({ line }) {
  const rows = /** @type {const} */ (["training", "held_out"]).flatMap((part) => {
    const errors = line[part];
    return errors
      ? {
          part: t(`regions.${part}`),
          tree: scoreText("mae", errors.tree),
          line: scoreText("mae", errors.line),
        }
      : [];
  });
  return (
    <DataTable
      caption={t("regions.errors")}
      columns={[
        { key: "part", label: t("regions.rows") },
        { key: "tree", label: t("regions.tree"), numeric: true },
        { key: "line", label: t("regions.line"), numeric: true },
      ]}
      rows={rows}
    />
  );
}

/**
 * What one tree, or several and their average, predicts along one column.
 * @param {import("./Dots.jsx").Look & {name?: string, span?: readonly number[], steps: Steps, showLine?: boolean, reach?: readonly number[], note?: string, savable?: boolean, children?: Overlay}} props
 *   The axes are widened to hold `reach` across and `span` up. `name` is of what is drawn upward,
 *   and `note` ends the caption.
 */
export function StepFunction({
  steps,
  showLine = steps.heights.length === 1,
  reach = [],
  note,
  savable,
  children,
  span = [],
  ...look
}) {
  const { target, label, heights, average, points, held_out } = steps;
  const { low, high, feature } = steps.x;
  const [first, last] = [steps.x.edges[0], steps.x.edges[steps.x.edges.length - 1]];
  const edges = [
    Math.min(first, ...reach),
    ...steps.x.edges.slice(1, -1),
    Math.max(last, ...reach),
  ];
  const line = showLine ? steps.line : null;
  const across = columnAxis({ ...steps.x, edges });
  const values = [
    ...span,
    ...points.y,
    ...(held_out?.y ?? []),
    ...heights.flat(),
    ...(line?.ends ?? []),
  ];
  const [least = 0, most = 1] = label === null ? extent(values) : [0, 1];
  const headroom = HEADROOM * (most - least) || 1;
  const up = scaleLinear().domain([least - headroom, most + headroom]);
  const name =
    look.name ??
    (label === null
      ? targetText(target)
      : t("regions.share", { name: String(target.classes[label]) }));
  const isForest = heights.length > 1;
  const hasEnds = feature.kind !== "category";
  const legend = [
    { label: t(isForest ? "regions.average" : "regions.tree"), color: seriesColor(0), line: true },
    ...(isForest
      ? [{ label: t("regions.each_tree"), color: "var(--line-strong)", line: true }]
      : []),
    ...(line ? [{ label: t("regions.line"), color: seriesColor(1), dash: seriesDash(1) }] : []),
    ...(hasEnds ? [{ label: t("regions.beyond"), color: "var(--line)" }] : []),
  ];
  return (
    <div class="stack">
      <figure class="stack tight">
        {!look.isBare && <Legend items={legend} />}
        {label !== null && !look.isBare && <ClassLegend classes={target.classes} />}
        <ChartFrame
          savable={savable}
          description={t("regions.steps_description", { name, x: feature.name })}
          height={look.height ?? 360}
          margin={{ left: leftMargin(up) }}
        >
          {({ width, height }) => {
            const [x, y] = stretched(across.scale, up, { width, height });
            /** @param {number[]} levels */
            const stairs = (levels) =>
              levels
                .map(
                  (level, cell) =>
                    `${cell ? "V" : `M${x(edges[0])},`}${y(level)}H${x(edges[cell + 1])}`,
                )
                .join("");
            return (
              <>
                {hasEnds && (
                  <path
                    d={`M0,0H${x(low)}V${height}H0zM${width},0H${x(high)}V${height}H${width}z`}
                    fill="var(--line)"
                    opacity="0.5"
                  />
                )}
                <AxisLeft scale={y} gridWidth={width} label={name} />
                <AxisBottom scale={x} y={height} {...across.below(width)} />
                <Dots
                  points={points}
                  heldOut={held_out}
                  sizes={look.sizes}
                  hasClasses={label !== null}
                  at={([value], answer, row) => [
                    x(across.spread(value, row)),
                    y(label === null ? answer : Number(answer === label)),
                  ]}
                />
                <g fill="none" stroke-linejoin="round">
                  {isForest &&
                    heights.map((levels, tree) => (
                      <path
                        key={tree}
                        d={stairs(levels)}
                        stroke="var(--line-strong)"
                        stroke-opacity="0.45"
                      />
                    ))}
                  {line && (
                    <path
                      d={`M${x(first)},${y(line.ends[0])}L${x(last)},${y(line.ends[1])}`}
                      stroke={seriesColor(1)}
                      stroke-width="2"
                      stroke-dasharray={seriesDash(1)}
                    />
                  )}
                  <path d={stairs(average)} stroke={seriesColor(0)} stroke-width="3" />
                </g>
                {children?.({ x, y, width, height })}
              </>
            );
          }}
        </ChartFrame>
        <figcaption class="small muted" hidden={look.isBare}>
          {hasEnds && `${t("regions.flat_ends")} `}
          <DotsNote points={points} heldOut={held_out} /> {note}
        </figcaption>
      </figure>
      {line && <Errors line={line} />}
    </div>
  );
}
