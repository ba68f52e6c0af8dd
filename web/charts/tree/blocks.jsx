/** The strips that a card is stacked from. Each knows its size before it is drawn. */
import { short } from "../../base/format.js";
import { ClassSymbol } from "../../ui/ClassSymbol.jsx";
import { classColor, largestClasses } from "../../ui/classes.js";
import { textWidth, wrap } from "../text.js";
import { stack } from "./paint.js";

/**
 * @typedef {object} Block
 * @property {number} width The least that it needs.
 * @property {number} height
 * @property {(width: number) => import("preact").ComponentChildren} draw Centred on x = 0, from y = 0 down.
 */

export const TITLE = { size: 14, weight: 700 };
export const LABEL = { size: 13, weight: 650 };
export const SMALL = { size: 12, weight: 450 };
export const SOFT = { fill: "var(--ink-soft)" };
const MARK_ROOM = 13;
const MOST_COUNTS = 6;

/** @param {{x?: number, y: number, type: import("../text.js").Type, fill?: string, anchor?: string, children: string}} props */
export function Text({ x = 0, y, type, fill = "var(--ink)", anchor = "middle", children }) {
  return (
    <text
      x={x}
      y={y}
      font-size={type.size}
      font-weight={type.weight}
      fill={fill}
      text-anchor={anchor}
    >
      {children}
    </text>
  );
}

/** Wrapped text, after a class's `mark` if given.
 * @param {string} text @param {import("../text.js").Type} type @param {number} room
 * @param {{fill?: string, mark?: number}} [options] @returns {Block} */
export function textBlock(text, type, room, { fill, mark } = {}) {
  const lines = wrap(text, room, type);
  const leading = Math.round(type.size * 1.25);
  const indent = mark === undefined ? 0 : MARK_ROOM + 2;
  const width = indent + Math.max(...lines.map((line) => textWidth(line, type)));
  const baseline = leading / 2 + type.size * 0.35;
  return {
    width,
    height: lines.length * leading,
    draw: () => (
      <>
        {mark !== undefined && <ClassSymbol index={mark} x={5 - width / 2} y={leading / 2} />}
        {lines.map((line, row) => (
          <Text
            key={row}
            x={indent && indent - width / 2}
            anchor={indent ? "start" : "middle"}
            y={row * leading + baseline}
            type={type}
            fill={fill}
          >
            {line}
          </Text>
        ))}
      </>
    ),
  };
}

/** The mix of classes as one bar. @param {readonly number[]} amounts @returns {Block} */
export function mixBlock(amounts, thickness = 6) {
  return {
    width: 36,
    height: thickness + 2,
    draw: (width) =>
      stack(amounts).map(({ index, start, size }) => (
        <rect
          key={index}
          x={(start - 0.5) * width}
          y="1"
          width={Math.max(size * width - 1, 0.75)}
          height={thickness}
          rx={Math.min(2, size * width * 0.3)}
          fill={classColor(index)}
        />
      )),
  };
}

/** Each class's mark and count, three to a line. Of many classes, only the largest.
 * @param {readonly number[]} amounts @returns {Block} */
export function countsBlock(amounts, hollow = false) {
  const hasMore = amounts.filter((amount) => amount > 0).length > MOST_COUNTS;
  const items = largestClasses(amounts, MOST_COUNTS).map((index, place) => {
    const isCutShort = place === MOST_COUNTS - 1 && hasMore;
    const text = short(amounts[index], 3) + (isCutShort ? " …" : "");
    return { index, text, width: MARK_ROOM + textWidth(text, SMALL) + 7 };
  });
  const lines = [items.slice(0, 3), items.slice(3)].filter((line) => line.length);
  const widths = lines.map((line) => line.reduce((sum, item) => sum + item.width, -7));
  return {
    width: Math.max(0, ...widths),
    height: 15 * lines.length,
    draw: () =>
      lines.map((line, row) => {
        let x = -widths[row] / 2;
        return line.map(({ index, text, width }) => {
          x += width;
          return (
            <g key={index} transform={`translate(${x - width},${15 * row})`}>
              <ClassSymbol index={index} x={4.5} y={7.5} radius={4} hollow={hollow} />
              <Text x={MARK_ROOM - 1} y={11.7} type={SMALL} anchor="start">
                {text}
              </Text>
            </g>
          );
        });
      }),
  };
}

/** @type {Block} */
export const RULE_BLOCK = {
  width: 0,
  height: 5,
  draw: (width) => (
    <path d={`M${-width / 2},3h${width}`} stroke="var(--line-strong)" stroke-dasharray="2 3" />
  ),
};

/** Blocks one under another. @param {(Block | false | null | undefined)[]} wanted @returns {Block} */
export function column(wanted, gap = 2) {
  const blocks = wanted.filter((block) => !!block);
  let end = -gap;
  const tops = blocks.map((block) => {
    end += gap + block.height;
    return end - block.height;
  });
  return {
    width: Math.max(0, ...blocks.map((block) => block.width)),
    height: Math.max(end, 0),
    draw: (width) =>
      blocks.map((block, place) => (
        <g key={place} transform={`translate(0,${tops[place]})`}>
          {block.draw(width)}
        </g>
      )),
  };
}
