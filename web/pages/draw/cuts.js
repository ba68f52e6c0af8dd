/** Hand-drawn cuts and placed points: as a link spells them, and where a line may stand. */
import { tickStep } from "d3-array";

/** @import { Box, Cut } from "namulab/explain/by_hand" */
/** @typedef {[x: number, y: number, label: number]} Point */
/** @typedef {{min: number, max: number, step: number}} Stops */

export const MOST_CUTS = 63;
export const MOST_POINTS = 300;
export const SIDE = 10;
export const CLASSES = "ABC";

/** "x4.5,Ly2" cuts the root at x = 4.5, and its left child at y = 2. @returns {Cut[]} */
export function readCuts(text = "") {
  const cuts = text.split(",").flatMap((part) => {
    const [, path, axis, number] = /^([LR]*)([xy])(.+)$/.exec(part) ?? [];
    const threshold = Number(number);
    return Number.isFinite(threshold) ? { path, axis: "xy".indexOf(axis), threshold } : [];
  });
  return cuts.slice(0, MOST_CUTS);
}

/** @param {Cut[]} cuts */
export const spellCuts = (cuts) =>
  cuts.map(({ path, axis, threshold }) => `${path}${"xy"[axis]}${threshold}`).join();

/** "A1.5_2,B7_3" is a point of class A at (1.5, 2), and one of B at (7, 3). @returns {Point[]} */
export function readPoints(text = "") {
  const points = [...text.matchAll(/([ABC])([\d.]+)_([\d.]+)/g)].map(
    ([, label, x, y]) => /** @type {Point} */ ([Number(x), Number(y), CLASSES.indexOf(label)]),
  );
  return points.filter(([x, y]) => x <= SIDE && y <= SIDE).slice(0, MOST_POINTS);
}

/** @param {Point[]} points */
export const spellPoints = (points) =>
  points.map(([x, y, label]) => `${CLASSES[label]}${x}_${y}`).join();

/** With the node at `path` as a leaf. @param {Cut[]} cuts @param {string} path */
export const asLeaf = (cuts, path) => cuts.filter((cut) => !cut.path.startsWith(path));

/** @param {Cut[]} cuts @param {string} path @param {number} threshold */
export const moved = (cuts, path, threshold) =>
  cuts.map((cut) => (cut.path === path ? { ...cut, threshold } : cut));

/** @param {number} value */
const tidy = (value) => Number(value.toPrecision(14));

/**
 * The round thresholds that leave some of a box's rows on each side; null if all are level.
 * @param {readonly number[]} span The rows' least and greatest value.
 * @param {{feature: {kind: string}, edges: number[]}} axis
 * @returns {Stops | null}
 */
export function stopsIn([low, high], { feature, edges }) {
  if (!(low < high)) return null;
  if (feature.kind !== "number" && Number.isInteger(low) && Number.isInteger(high)) {
    return { min: low + 0.5, max: high - 0.5, step: 1 };
  }
  const step = Math.min(tickStep(edges[0], edges[edges.length - 1], 100), tickStep(low, high, 4));
  const [first, last] = [Math.floor(tidy(low / step)) + 1, Math.ceil(tidy(high / step)) - 1];
  return { min: tidy(first * step), max: tidy(last * step), step };
}

/** @param {number} value @param {Stops} stops */
export function nearestStop(value, { min, max, step }) {
  const steps = Math.round((Math.min(Math.max(value, min), max) - min) / step);
  // Rounded to the step's own places, or 0 would come out as 5e-17.
  const places = Math.min(100, Math.max(1, 1 - Math.floor(Math.log10(step))));
  return Number((min + steps * step).toFixed(places));
}

/** The leaf that holds a place. @param {Box[]} boxes In preorder. @param {number[]} place */
export function leafAt(boxes, place) {
  return boxes.find(
    ({ cut, bounds }) =>
      !cut &&
      bounds.every(
        ([low, high], axis) =>
          place[axis] > (low ?? -Infinity) && place[axis] <= (high ?? Infinity),
      ),
  );
}
