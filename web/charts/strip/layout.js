/** Where each group, row and cut of a strip falls across `width` pixels. */

/** @import { Cuts, Group, Order } from "./types.js" */

/** @typedef {{group: Group, id: number, x: number, width: number}} Slot */
/** @typedef {{candidate: number, x: number}} Stop */
/** @typedef {{slots: Slot[], stops: Stop[], tile: number, gap: number, from: number, to: number}} Layout */

const WIDEST_TILE = 96;

/** @param {Cuts} cuts @param {Order} order @param {number} width @returns {Layout} */
export function layOutStrip({ groups, is_crowded }, order, width) {
  const rows = groups.reduce((sum, group) => sum + group.y.length, 0);
  // The space between groups is where a cut can go, so it stays wide enough to see.
  const isTight = is_crowded || width / groups.length < 5;
  const gap = isTight ? 0 : Math.min(12, (0.17 * width) / groups.length);
  const tile = Math.min(WIDEST_TILE, (width - gap * groups.length) / rows);
  const from = (width - tile * rows - gap * groups.length) / 2;
  let edge = from;
  let passed = 0;
  /** @type {Map<number, number>} */
  const edgeAfter = new Map();
  const slots = order.groups.map((id) => {
    const slot = { group: groups[id], id, x: edge + gap / 2, width: tile * groups[id].y.length };
    edge += slot.width + gap;
    passed += slot.group.y.length;
    edgeAfter.set(passed, edge);
    return slot;
  });
  const stops = order.candidates.map((candidate, at) => ({
    candidate,
    x: edgeAfter.get(order.rows[at]) ?? from + tile * order.rows[at],
  }));
  return { slots, stops, tile, gap, from, to: edge };
}

/** Each row with the x of its middle. @param {Layout} layout */
export function rowsOf({ slots, tile }) {
  return slots.flatMap(({ group, id, x }) =>
    group.y.map((y, row) => ({
      key: `${id} ${row}`,
      x: x + tile * (row + 0.5),
      y,
      weight: group.weights?.[row],
    })),
  );
}
