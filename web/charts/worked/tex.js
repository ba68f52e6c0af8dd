/** The steps of `namulab.explain.worked`, spelled as TeX. Nothing is computed here. */
import { exact, fixed, short } from "../../base/format.js";

/**
 * @typedef {import("namulab/explain/quantity").Quantity} Quantity
 * @typedef {import("namulab/explain/worked").WorkedNode} WorkedNode
 * @typedef {import("namulab/explain/worked").WorkedCut} WorkedCut
 */

const MOST_TERMS = 8;

/** @param {string} text A number from `format.js`. */
export function decimal(text) {
  return text
    .replaceAll(",", "{,}")
    .replace("−", "-")
    .replace(/e(-?\d+)$/, "\\times10^{$1}");
}

/** Whether a quantity has a fraction that is not a whole number. @param {Quantity} quantity */
export function isFraction({ fraction }) {
  return fraction !== null && fraction[1] !== 1;
}

/** As a fraction where there is one. @param {Quantity} quantity @param {number} places */
export function number({ value, fraction }, places) {
  if (!fraction) return decimal(Number.isSafeInteger(value) ? exact(value) : fixed(value, places));
  const [top, bottom] = fraction;
  return bottom === 1 ? String(top) : `${top < 0 ? "-" : ""}\\frac{${Math.abs(top)}}{${bottom}}`;
}

/** A count or a weight as it was typed: 0.5 stays a decimal, and a third a fraction. @param {Quantity} quantity */
export function amount({ value, fraction }) {
  const text = short(value, 7);
  const isCut = Number(text.replaceAll(",", "")) !== value;
  return fraction && isCut && fraction[1] > 1 ? `(${fraction.join("/")})` : text;
}

/** Above or below a bar, a fraction needs no brackets. @param {Quantity} quantity */
function stacked(quantity) {
  return decimal(amount(quantity)).replace(/[()]/g, "");
}

/** Unreduced, so that the reader sees where it came from. @param {Quantity} part @param {Quantity} whole */
function ratio(part, whole) {
  return `\\frac{${stacked(part)}}{${stacked(whole)}}`;
}

/** @param {boolean} nats */
const logarithm = (nats) => (nats ? "\\ln" : "\\log_2");

/** A line may break between terms, but not inside one that is in braces. @param {string[]} terms @param {string} sign */
export function series(terms, sign) {
  const shown = terms.length > MOST_TERMS ? [...terms.slice(0, 3), "\\cdots", terms.at(-1)] : terms;
  return shown.join(` ${sign} `);
}

/** The definition of a criterion. @param {WorkedNode} node */
export function definition({ criterion, nats }) {
  if (criterion === "gini") return "I = 1 - \\textstyle\\sum_k p_k^2";
  if (criterion === "entropy") return `I = -\\textstyle\\sum_k p_k ${logarithm(nats)} p_k`;
  return "I = \\mathrm{SSE} / W";
}

/** @param {WorkedNode} node @param {number} places */
export function impurity(node, places) {
  const { criterion, nats, counts, weight, sse } = node;
  if (sse)
    return `\\frac{${sse.fraction?.join("/").replace(/\/1$/, "") ?? number(sse, places)}}{${stacked(weight)}}`;
  const shares = counts.filter(({ value }) => value > 0).map((count) => ratio(count, weight));
  if (criterion === "gini") {
    return `1 - ${series(
      shares.map((share) => `\\left(${share}\\right)^2`),
      "-",
    )}`;
  }
  const log = logarithm(nats);
  return `-${series(
    shares.map((share) => `${share}${log}${share}`),
    "-",
  )}`;
}

/** @param {WorkedNode} node @param {number} row */
function weighted({ weights }, row) {
  return weights.length ? `${decimal(amount(weights[row]))}\\cdot` : "";
}

/** @param {WorkedNode} node @param {number} places */
export function mean(node, places) {
  const terms = node.values.map((value, row) => {
    const text = decimal(exact(value));
    return `{${weighted(node, row)}${value < 0 ? `(${text})` : text}}`;
  });
  const sum = terms.length > 1 ? `(${series(terms, "+")})` : terms[0];
  if (sum) return `${sum} / ${decimal(amount(node.weight))}`;
  return `\\frac{${decimal(short(node.total?.value, 6 + places))}}{${stacked(node.weight)}}`;
}

/** @param {WorkedNode} node @param {number} places */
export function squaredErrors(node, places) {
  const terms = node.residuals.map((residual, row) => {
    const text = number(residual, places);
    return `{${weighted(node, row)}${/^[\d.]+$/.test(text) ? text : `\\left(${text}\\right)`}^2}`;
  });
  if (terms.length) return series(terms, "+");
  return `\\textstyle\\sum_i ${node.is_weighted ? "w_i" : ""}(y_i - \\bar y)^2`;
}

/** @param {WorkedCut} cut @param {number} places */
export function weighting({ parent, children }, places) {
  const terms = children.map(
    (child) => `{${ratio(child.weight, parent.weight)}\\times${number(child.impurity, places)}}`,
  );
  return series(terms, "+");
}

/** @param {WorkedCut} cut @param {number} places */
export function gain({ parent, child_impurity }, places) {
  return `${number(parent.impurity, places)} - ${number(child_impurity, places)}`;
}
