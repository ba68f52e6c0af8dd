/** What is written on a node and on the branch that leads to it. */
import { sum } from "d3-array";
import { t } from "../../locales/words.js";
import {
  column,
  countsBlock,
  LABEL,
  mixBlock,
  RULE_BLOCK,
  SMALL,
  SOFT,
  TITLE,
  textBlock,
} from "./blocks.jsx";
import { chartBlock } from "./chartBlock.jsx";
import { paintOf } from "./paint.js";
import {
  answerText,
  averageText,
  heldOutLines,
  impurityText,
  MOST_LEVELS,
  namedPredictionText,
} from "./words.js";

/** @import { Concealed, Drawing, DrawnNode } from "./types.js" */
/** @typedef {{width: number, height: number, picture: import("preact").ComponentChildren}} Card Centred on x = 0, from y = 0 down. */
/** @typedef {{isFull: boolean, conceal: readonly Concealed[]}} Look */

// Four lines. A set of long names is cut shorter, or its label would dwarf the cards.
const TALLEST_LABEL = 64;

export const CARD_RADIUS = 10;

/** "8 of 9 rows" are of the class predicted. Weights are not rows, and get no such words. @param {DrawnNode} node */
function shareText({ outcome, prediction, rows }) {
  const isCounted = rows > 0 && outcome.every(Number.isInteger) && sum(outcome) === rows;
  if (!isCounted) return null;
  const count = outcome[prediction];
  return count === rows ? t("drawing.rows", { count }) : t("drawing.share", { count, rows });
}

/** @param {Drawing} drawing @param {DrawnNode} node @param {Look} look @param {boolean} asLeaf */
function numbers({ target, criterion }, node, { isFull, conceal }, asLeaf) {
  if (conceal.includes("numbers")) return [];
  const hasClasses = target.classes.length > 0;
  const share =
    isFull &&
    asLeaf &&
    hasClasses &&
    !conceal.includes("prediction") &&
    !node.bundled &&
    shareText(node);
  const facts = [share || t("drawing.rows", { count: node.rows })];
  if (node.rows === 0) return [textBlock(facts[0], SMALL, 220, SOFT)];
  if (isFull && !node.bundled) facts.push(impurityText(criterion, node.impurity));
  const lines = asLeaf || !hasClasses ? facts : [facts.join(" · ")];
  if (isFull && !hasClasses && !asLeaf) {
    lines[0] += ` · ${averageText(criterion, node.prediction)}`;
  }
  // Where the answer is concealed, the counts are what it is worked out from.
  const needsCounts = asLeaf && conceal.includes("prediction");
  // "8 of 9 rows" says it all, unless the rest could be of several classes.
  const isSaid = share && (target.classes.length === 2 || node.proportions[node.prediction] === 1);
  const hasCounts = hasClasses && (needsCounts || (isFull && !isSaid));
  const { held_out } = node;
  const checked = held_out ? heldOutLines(held_out) : [];
  return [
    hasClasses && (asLeaf || !isFull || !node.chart) && mixBlock(node.outcome, isFull ? 6 : 4),
    hasCounts && countsBlock(node.outcome),
    ...lines.map((line) => textBlock(line, SMALL, 220, SOFT)),
    held_out && RULE_BLOCK,
    held_out && isFull && countsBlock(held_out.counts, true),
    ...(isFull && !asLeaf ? [checked.join(" ")] : checked).map(
      (line) => held_out && textBlock(line, SMALL, 220, SOFT),
    ),
  ];
}

/** @param {import("./blocks.jsx").Block} content @param {number} padding
 * @param {{color: string, depth: number} | null} tint @returns {Card} */
function framed(content, padding, tint) {
  const inner = Math.max(content.width, 24);
  const width = Math.ceil(inner + 2 * padding);
  const height = content.height + 1.6 * padding;
  const box = { x: -width / 2, width, height, rx: CARD_RADIUS };
  const picture = (
    <>
      <rect {...box} fill="var(--surface)" stroke={tint ? undefined : "var(--line-strong)"} />
      {tint && (
        <rect
          {...box}
          fill={tint.color}
          fill-opacity={0.04 + 0.16 * tint.depth}
          stroke={tint.color}
          stroke-width="1.5"
        />
      )}
      <g transform={`translate(0,${0.8 * padding})`}>{content.draw(inner)}</g>
    </>
  );
  return { width, height, picture };
}

/** Any node as if it were a leaf: what it predicts. @param {Drawing} drawing @param {DrawnNode} node @param {Look} look */
export function leafCard(drawing, node, look) {
  const { target, target_range } = drawing;
  const isHidden = look.conceal.includes("prediction");
  const mark = target.classes.length && !isHidden && look.isFull ? node.prediction : undefined;
  const name = isHidden ? "?" : namedPredictionText(target, node.prediction);
  const content = column([
    textBlock(name, look.isFull ? TITLE : LABEL, target.classes.length ? 104 : 200, { mark }),
    look.isFull && node.is_leaf && node.chart && chartBlock(node.chart, node, target_range),
    ...numbers(drawing, node, look, true),
  ]);
  return framed(content, look.isFull ? 9 : 6, isHidden ? null : paintOf(drawing, node));
}

/** @param {Drawing} drawing @param {DrawnNode} node @param {import("namulab/explain/drawing").DrawnQuestion} question @param {Look} look */
export function questionCard(drawing, node, question, look) {
  const content = column(
    [
      question.picked && textBlock(t("drawing.picked"), SMALL, 150, { fill: "var(--accent)" }),
      textBlock(question.name, look.isFull ? TITLE : LABEL, look.isFull ? 156 : 124),
      look.isFull && node.chart && chartBlock(node.chart, node, drawing.target_range),
      ...numbers(drawing, node, look, false),
    ],
    look.isFull ? 3 : 2,
  );
  return framed(content, look.isFull ? 11 : 7, null);
}

/** The lighter branches of a question that has too many to draw. @param {Drawing} drawing @param {DrawnNode} node @param {Look} look */
export function bundleCard(drawing, node, look) {
  const title = textBlock(t("drawing.bundle", { count: node.bundled }), LABEL, 96);
  return framed(column([title, ...numbers(drawing, node, look, true)]), look.isFull ? 9 : 6, null);
}

/** Where no gap was seen, a ring marks the side that one would take. @param {DrawnNode["branch"]} branch */
export function hasGapMark(branch) {
  return branch?.gaps && !branch.gaps_seen;
}

/** The answer that leads to `node`. @param {DrawnNode} node @param {Look} look @returns {Card} */
export function branchLabel({ branch }, { isFull }) {
  if (!branch) return { width: 0, height: 0, picture: null };
  /** @param {number} levels */
  const naming = (levels) => textBlock(answerText(branch, levels), LABEL, isFull ? 128 : 96);
  let text = naming(MOST_LEVELS);
  for (let levels = MOST_LEVELS - 1; levels > 0 && text.height > TALLEST_LABEL; levels--) {
    text = naming(levels);
  }
  const markRoom = isFull && hasGapMark(branch) ? 13 : 0;
  const [width, height] = [text.width + 14 + markRoom, text.height + 4];
  const picture = (
    <>
      <rect
        x={-width / 2}
        width={width}
        height={height}
        rx="10"
        fill="var(--surface)"
        stroke="var(--line)"
      />
      <g transform={`translate(${-markRoom / 2},2)`}>{text.draw(text.width)}</g>
      {markRoom > 0 && <GapMark x={width / 2 - 11} y={height / 2} />}
    </>
  );
  return { width, height, picture };
}

/** An empty cell. @param {{x: number, y: number}} props */
export function GapMark({ x, y }) {
  return (
    <circle
      cx={x}
      cy={y}
      r="4"
      fill="none"
      stroke="var(--ink-soft)"
      stroke-width="1.3"
      stroke-dasharray="2.4 1.8"
    />
  );
}
