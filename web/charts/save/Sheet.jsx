/** @import { Block } from "../tree/blocks.jsx" */

const MARGIN = 16;
const GAP = 8;

/** Blocks side by side, in lines no wider than `room`. @param {Block[]} blocks @param {number} room @returns {Block} */
export function flowing(blocks, room) {
  let [x, y, height] = [0, 0, 0];
  const picture = blocks.map((block, place) => {
    if (x + block.width > room) [x, y] = [0, height + 4];
    x += block.width + 16;
    height = Math.max(height, y + block.height);
    return (
      <g key={place} transform={`translate(${x - 16 - block.width / 2 - room / 2},${y})`}>
        {block.draw(block.width)}
      </g>
    );
  });
  return { width: room, height, draw: () => picture };
}

/** A white sheet with blocks one under another, as a picture is saved. @param {{title: string, blocks: Block[]}} props */
export function Sheet({ title, blocks }) {
  const room = Math.max(...blocks.map(({ width }) => width));
  let end = MARGIN - GAP;
  const parts = blocks.map((block, place) => {
    end += GAP + block.height;
    return (
      <g key={place} transform={`translate(${MARGIN + room / 2},${end - block.height})`}>
        {block.draw(room)}
      </g>
    );
  });
  const [width, height] = [room + 2 * MARGIN, end + MARGIN].map(Math.ceil);
  return (
    <svg
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      font-family="var(--font)"
      text-rendering="geometricPrecision"
    >
      <title>{title}</title>
      <rect width={width} height={height} fill="#fff" />
      {parts}
    </svg>
  );
}
