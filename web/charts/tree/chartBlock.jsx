/** The chart inside a card: the node's rows along the column that it asks about. */
import { t } from "../../locales/words.js";
import { classColor } from "../../ui/classes.js";
import { textWidth } from "../text.js";
import { Text } from "./blocks.jsx";
import { MEAN_COLOR, stack } from "./paint.js";

/** @import { NodeChart } from "namulab/explain/node_chart" */
/** @import { DrawnNode } from "./types.js" */
/** @typedef {(at: number | null) => number} Across Null is the place of gaps. */

const TICK = { size: 11, weight: 450 };
const CUT = { size: 12, weight: 700 };
const WIDEST = 200;

/** @param {{chart: NodeChart, across: Across, span: number, height: number}} props */
function Histogram({ chart, across, span, height }) {
  const totals = chart.bars.map(({ counts }) => counts.reduce((sum, count) => sum + count, 0));
  const tallest = Math.max(...totals);
  /** @type {Map<number, string>} */
  const outlines = new Map();
  for (const { at, counts } of chart.bars) {
    const width = at === null ? 11 : Math.min(Math.max(chart.bar_width * span - 0.8, 1), 30);
    for (const { index, start, size } of stack(counts, tallest / height)) {
      const box = `M${across(at) - width / 2},${height - start}h${width}v${-Math.max(size, 1)}h${-width}z`;
      outlines.set(index, (outlines.get(index) ?? "") + box);
    }
  }
  return [...outlines].map(([index, d]) => <path key={index} d={d} fill={classColor(index)} />);
}

/** @param {{chart: NodeChart, across: Across, up: (y: number) => number}} props */
function Scatter({ chart, across, up }) {
  const dots = chart.x.map(
    (at, row) => `M${across(at).toFixed(1)},${up(chart.y[row]).toFixed(1)}h0`,
  );
  const isCrowded = dots.length > 40;
  return (
    <path
      d={dots.join("")}
      stroke={MEAN_COLOR}
      stroke-opacity={isCrowded ? 0.5 : 0.75}
      stroke-width={isCrowded ? 3 : 4.5}
      stroke-linecap="round"
    />
  );
}

/** Labels in order of importance. One that would touch an earlier one, or stray across a cut, is left out.
 * @param {{x: number, text: string, type: import("../text.js").Type}[]} wanted @param {number} width @param {number[]} cuts */
function fitting(wanted, width, cuts) {
  /** @type {((typeof wanted)[number] & {half: number})[]} */
  const kept = [];
  for (const label of wanted) {
    const half = textWidth(label.text, label.type) / 2;
    const x = Math.max(half - width / 2, Math.min(width / 2 - half, label.x));
    const isClear = kept.every((other) => Math.abs(other.x - x) > other.half + half + 4);
    const strays = label.type !== CUT && cuts.some((cut) => Math.abs(x - cut) < half);
    if (isClear && !strays && 2 * half <= width) kept.push({ ...label, x, half });
  }
  return kept;
}

/** The width at which every category is named under its bar, or 0 if that is too wide. @param {NodeChart} chart */
function roomForNames({ ticks }) {
  const widest = Math.max(0, ...ticks.map(({ text }) => textWidth(text, TICK)));
  const room = ticks.length * (widest + 5);
  return room <= WIDEST ? room : 0;
}

/**
 * @param {NodeChart} chart @param {DrawnNode} node @param {[number, number] | null} range of the target
 * @returns {import("./blocks.jsx").Block}
 */
export function chartBlock(chart, { question, prediction }, range) {
  const height = range ? 54 : 44;
  const [low, high] = range ?? [0, 1];
  /** @param {number} y */
  const up = (y) => height - 3 - (height - 6) * (high > low ? (y - low) / (high - low) : 0.5);
  const gapRoom = chart.has_gaps ? Math.max(26, textWidth(t("drawing.gap"), TICK) + 4) : 0;
  const gapSide = question?.gaps_left ? -1 : 1;
  const thresholds = question?.thresholds ?? [];

  /** @param {number} width */
  function draw(width) {
    const span = width - gapRoom;
    const start = -width / 2 + (gapSide < 0 ? gapRoom : 0);
    /** @type {Across} */
    const across = (at) =>
      at === null ? gapSide * (width / 2 - gapRoom / 2 + 5) : start + at * span;
    const end = start + span + 5;
    const cuts = chart.cuts.map(across);
    // The rows without a value have a branch to themselves.
    if (question && question.branches > cuts.length + 1) cuts.push(end);
    const labels = [
      ...thresholds.map((text, at) => ({ x: cuts[at], text, type: CUT })),
      ...(chart.has_gaps ? [{ x: across(null), text: t("drawing.gap"), type: TICK }] : []),
      ...chart.ticks.map(({ at, text }) => ({ x: across(at), text, type: TICK })),
    ];
    const edges = [-width / 2, ...cuts, width / 2];
    const means = (question?.child_means ?? [prediction])
      .map((mean, at) => `M${edges[at]},${up(mean)}H${edges[at + 1]}`)
      .join("");
    const gapFloor = chart.has_gaps ? `M${across(null) - 8},${height + 0.5}h16` : "";
    return (
      <>
        {range ? (
          <>
            <Scatter chart={chart} across={across} up={up} />
            <path d={means} stroke="var(--ink)" stroke-width="1.75" />
          </>
        ) : (
          <Histogram chart={chart} across={across} span={span} height={height - 3} />
        )}
        {question && (
          <>
            <path
              d={`M${start},${height + 0.5}h${span}${gapFloor}`}
              transform={range ? undefined : "translate(0,-3)"}
              stroke="var(--line-strong)"
            />
            <path
              d={cuts.map((cut) => `M${cut},2V${height + 1}`).join("")}
              stroke="var(--ink)"
              stroke-width="1.5"
              stroke-dasharray="4 2"
            />
          </>
        )}
        {fitting(labels, width + 8, cuts).map(({ x, text, type }) => (
          <Text
            key={x}
            x={x}
            y={height + 13}
            type={type}
            fill={type === CUT ? undefined : "var(--ink-soft)"}
          >
            {text}
          </Text>
        ))}
      </>
    );
  }

  if (!question) return { width: 56, height, draw };
  const needed =
    thresholds.length === 1 ? textWidth(thresholds[0], CUT) : roomForNames(chart) + gapRoom;
  return { width: Math.max(132 + gapRoom / 2, needed), height: height + 16, draw };
}
