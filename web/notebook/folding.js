/** @import { Drawing } from "../charts/tree/types.js" */

const MOST_AT_FIRST = 31;

/**
 * `drawing` without what is folded away. Whole levels are open while they are few nodes, and so
 * are the ways to the `revealed` paths; `folds` (path: whether it is folded) overrides both.
 * @param {Drawing} drawing @param {Record<string, boolean>} folds @param {string[]} revealed @returns {Drawing}
 */
export function foldedDrawing(drawing, folds, revealed) {
  const depths = drawing.nodes.map(({ depth }) => depth).sort((a, b) => a - b);
  const lastLevel = Math.max((depths[MOST_AT_FIRST] ?? Infinity) - 1, depths[0] + 1);
  const hidden = new Set();
  const nodes = drawing.nodes.flatMap((node) => {
    const isOnTheWay = revealed.some((end) => end !== node.path && end.startsWith(node.path));
    const isShut = folds[node.path] ?? (node.depth >= lastLevel && !isOnTheWay);
    if (isShut || hidden.has(node.parent)) hidden.add(node.id);
    return hidden.has(node.parent)
      ? []
      : { ...node, folded: node.folded || (isShut && !node.is_leaf) };
  });
  return { ...drawing, nodes };
}
