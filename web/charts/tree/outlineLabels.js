/** The words in an outline, which stand only where there is room for them. */
import { short } from "../../base/format.js";
import { shortened, textWidth } from "../text.js";
import { SMALL } from "./blocks.jsx";
import { answerText, conditionText } from "./words.js";

/** @import { Spot } from "./layout.js" */
/** @typedef {{spot: Spot, text: string, x: number, y: number, half: number}} Label Centred on `x` and `y`. */

const MOST_TRIED = 60;
const LINE = 18;
const UNDER_A_LEAF = 19;

/** A long name gives way, so that the threshold stays. @param {import("./types.js").Condition} branch @param {number} room */
function fittedQuestion(branch, room) {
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
 * What is written on an outline. The `explained` nodes and the highest bundles are always named; then come the other
 * questions from the top down, and the leaves' means if `hasMeans`, where there is room.
 * @param {Spot[]} forks @param {Spot[]} ends
 * @param {{width: number, height: number, hasMeans: boolean, explained: (string | null | undefined)[], endText: (spot: Spot) => string}} look
 */
export function outlineLabels(forks, ends, { width, height, hasMeans, explained, endText }) {
  const spots = [...forks, ...ends];
  /** @type {Label[]} */
  const kept = [];
  /** The label, if it stays in the frame and covers no other, and none of `obstacles`.
   * @param {Spot} spot @param {string} text @param {number} y @param {number} padding @param {Spot[]} obstacles */
  function fitted(spot, text, y, padding, obstacles) {
    const half = textWidth(text, SMALL) / 2 + padding;
    const x = Math.max(half, Math.min(width - half, spot.x));
    /** @param {{x: number, y: number}} other @param {number} across @param {number} down */
    const misses = (other, across, down) =>
      Math.abs(other.y - y) >= down || Math.abs(other.x - x) > across + half;
    const isClear =
      y + LINE / 2 <= height &&
      kept.every((other) => misses(other, other.half, LINE)) &&
      obstacles.every((other) => other === spot || misses(other, 4, LINE / 2 + 1));
    return isClear ? [{ spot, text, x, y, half }] : [];
  }

  /** @param {Spot} spot */
  function forkText({ node, parent, children }) {
    const room = width * (parent ? 0.55 : 0.9);
    const { branch } = children[0].node;
    return branch && node.question?.branches === 2
      ? fittedQuestion(branch, room)
      : shortened(node.question?.name ?? "", room, SMALL);
  }

  const highest = Math.min(
    ...ends.filter(({ node }) => node.bundled).map(({ node }) => node.depth),
  );
  const named = spots.filter(
    ({ node }) => (node.bundled > 0 && node.depth === highest) || explained.includes(node.path),
  );
  for (const spot of named) {
    const isFork = forks.includes(spot);
    const text = isFork ? forkText(spot) : shortened(endText(spot), width * 0.55, SMALL);
    const y = isFork ? spot.y : spot.y + UNDER_A_LEAF;
    const [label] = [y, y - LINE, y + LINE].flatMap((at) => fitted(spot, text, at, 4, []));
    if (label && text) kept.push(label);
  }
  const others = forks.filter((spot) => !named.includes(spot));
  for (const spot of others.sort((a, b) => b.node.rows - a.node.rows).slice(0, MOST_TRIED)) {
    kept.push(...fitted(spot, forkText(spot), spot.y, 4, spots));
  }
  // Past two branches, "yes goes left" no longer says which is which.
  const fanned = spots.filter(({ parent }) => (parent?.node.question?.branches ?? 0) > 2);
  for (const spot of fanned.sort((a, b) => a.node.depth - b.node.depth).slice(0, MOST_TRIED)) {
    const { branch } = spot.node;
    const text = branch ? shortened(answerText(branch, 2), 80, SMALL) : "";
    if (text) kept.push(...fitted(spot, text, spot.y - LINE - 2, 3, spots));
  }
  const boxed = kept.length;
  const leaves = ends.filter((spot) => !spot.node.folded && !named.includes(spot));
  if (hasMeans && leaves.length <= MOST_TRIED) {
    for (const spot of leaves) {
      kept.push(...fitted(spot, short(spot.node.prediction, 3), spot.y + UNDER_A_LEAF, 2, spots));
    }
  }
  // Among leaves that have none, a mean could belong to either neighbour.
  const means = kept.slice(boxed);
  return { boxed: kept.slice(0, boxed), means: means.length === leaves.length ? means : [] };
}
