/** One colour and one shape per class, the same on every page. Ten of each give 100 distinct pairs. */

const STYLES = 10;

/** Corners evenly spaced around a circle, the first at the top, at each of `reaches` in turn. @param {number} corners @param {number[]} reaches */
function radial(corners, reaches, turn = 0) {
  return Array.from({ length: corners }, (_, corner) => {
    const angle = 2 * Math.PI * (corner / corners + turn);
    const reach = reaches[corner % reaches.length];
    return [reach * Math.sin(angle), -reach * Math.cos(angle)];
  });
}

/** A cross with square arms. @param {number} turn */
function cross(turn) {
  const corners = [
    radial(4, [1.16], turn - 0.055),
    radial(4, [1.16], turn + 0.055),
    radial(4, [0.56], turn + 0.125),
  ];
  return [0, 1, 2, 3].flatMap((arm) => corners.map((ring) => ring[arm]));
}

// The first shape, a circle, has no corners.
const OUTLINES = [
  [],
  radial(4, [1.25], 1 / 8),
  radial(3, [1.3]).map(([x, y]) => [x, y + 0.22]),
  radial(4, [1.25]),
  cross(0),
  radial(3, [1.3], 1 / 2).map(([x, y]) => [x, y - 0.22]),
  radial(10, [1.3, 0.62]),
  cross(1 / 8),
  radial(5, [1.12]),
  radial(3, [1.3], 1 / 4).map(([x, y]) => [x - 0.22, y]),
];

/** @param {number} index A class's place in the sorted classes. */
export function classColor(index) {
  return `var(--class-${index % STYLES})`;
}

/** Path data centred on the origin, for SVG or `Path2D`. @param {number} index */
export function classShape(index, radius = 5) {
  const outline = OUTLINES[(index + Math.floor(index / STYLES)) % STYLES];
  if (outline.length === 0) {
    const half = `a${radius},${radius} 0 1 0`;
    return `M${-radius},0${half} ${2 * radius},0${half} ${-2 * radius},0Z`;
  }
  return `M${outline.map((corner) => corner.map((at) => (at * radius).toFixed(2))).join("L")}Z`;
}

/** The `most` classes with the largest amounts above 0, in their usual order. @param {readonly number[]} amounts @param {number} most */
export function largestClasses(amounts, most) {
  const present = [...amounts.keys()].filter((index) => amounts[index] > 0);
  return present
    .sort((a, b) => amounts[b] - amounts[a])
    .slice(0, most)
    .sort((a, b) => a - b);
}

const DASHES = ["none", "7 4", "2 4", "11 4 2 4", "4 3", "14 5"];

/** The colour of a line or bar that is not a class. @param {number} index */
export function seriesColor(index) {
  return `var(--series-${index % DASHES.length})`;
}

/** The dash pattern that backs up `seriesColor`. @param {number} index */
export function seriesDash(index) {
  return DASHES[index % DASHES.length];
}
