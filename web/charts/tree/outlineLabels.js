/** The words in an outline, which stand only where there is room for them. */
import { short } from "../../base/format.js";
import { SMALL } from "./blocks.jsx";
import { shortened, textWidth } from "./text.js";
import { answerText, conditionText } from "./words.js";

/** @import { Spot } from "./layout.js" */
/** @typedef {{spot: Spot, text: string, x: number, y: number, half: number}} Label Centred on `x` and `y`. */

const MOST_TRIED = 60;
const LINE = 18;
const UNDER_A_LEAF = 19;

/** A long name gives way, so that the threshold stays. @param {import("./types.js").Condition} branch @param {number} room */
function questionText(branch, room) {
  const whole = conditionText(branch, 2);
  if (textWidth(whole, SMALL) <= room) return whole;
  const left = room - textWidth(` ${answerText(branch, 2)}`, SMALL);
  return left > room / 3
    ? conditionText({ ...branch, words: withName(branch, shortened(branch.name, left, SMALL)) }, 2)
    : shortened(whole, room, SMALL);
}

/** @param {import("./types.js").Condition} branch @param {string} name */
function withName({ words }, name) {
  return { ...words, values: { ...words.values, name } };
}

/**
 * The `selected` node's question, the others from the top down, and then the leaves' means if `hasMeans`.
 * @param {Spot[]} forks @param {Spot[]} ends
 * @param {{width: number, hasMeans: boolean, selected?: string | null}} look
 */
export function outlineLabels(forks, ends, { width, hasMeans, selected }) {
  const spots = [...forks, ...ends];
  /** @type {Label[]} */
  const kept = [];
  /** @param {Spot} spot @param {string} text @param {number} y @param {number} padding */
  function place(spot, text, y, padding) {
    const half = textWidth(text, SMALL) / 2 + padding;
    const x = Math.max(half, Math.min(width - half, spot.x));
    /** @param {{x: number, y: number}} other @param {number} across @param {number} down */
    const misses = (other, across, down) =>
      Math.abs(other.y - y) >= down || Math.abs(other.x - x) > across + half;
    // The selected question may lie over another fork, but never over a leaf.
    const obstacles = spot.node.path === selected ? ends : spots;
    const isClear =
      kept.every((other) => misses(other, other.half, LINE)) &&
      obstacles.every((other) => other === spot || misses(other, 4, LINE / 2 + 1));
    if (isClear) kept.push({ spot, text, x, y, half });
  }

  /** @param {Spot} spot */
  const claim = ({ node }) => (node.path === selected ? Infinity : node.rows);
  for (const spot of forks.toSorted((a, b) => claim(b) - claim(a)).slice(0, MOST_TRIED)) {
    const { branch } = spot.children[0].node;
    const room = width * (spot.parent ? 0.55 : 0.9);
    if (branch) place(spot, questionText(branch, room), spot.y, 4);
  }
  const questions = kept.length;
  const leaves = ends.filter(({ node }) => !node.folded);
  if (hasMeans && leaves.length <= MOST_TRIED) {
    for (const spot of leaves)
      place(spot, short(spot.node.prediction, 3), spot.y + UNDER_A_LEAF, 2);
  }
  // Among leaves that have none, a mean could belong to either neighbour.
  const means = kept.slice(questions);
  return {
    questions: kept.slice(0, questions),
    means: means.length === leaves.length ? means : [],
  };
}
