/** Python writes the sums of `namulab.base.working`. Only their rounding is left to the page. */
import { fixed } from "../../base/format.js";

/**
 * @typedef {import("namulab/base/quantity").Quantity} Quantity
 * @typedef {import("namulab/explain/worked").WorkedNode} WorkedNode
 * @typedef {import("namulab/explain/worked").WorkedCut} WorkedCut
 */

/** @param {string} tex @param {number} places */
export function rounded(tex, places) {
  return tex.replace(/\\rounded\{(.*?)\}/g, (_, value) =>
    fixed(Number(value), places)
      .replace("−", "-")
      .replace(/e(-?\d+)$/, "\\times10^{$1}"),
  );
}
