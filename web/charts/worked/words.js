import { t } from "../../locales/words.js";

/** "bits" or "nats" for entropy; the other criteria have no unit to name. @param {{criterion: string, nats: boolean}} measure */
export function unitOf({ criterion, nats }) {
  return criterion === "entropy" ? t(nats ? "worked.nats" : "worked.bits") : "";
}

/** "Entropy (bits)". @param {string} name @param {Parameters<typeof unitOf>[0]} measure */
export function withUnit(name, measure) {
  const unit = unitOf(measure);
  return unit ? `${name} (${unit})` : name;
}

/** What a criterion calls a node's impurity. @param {string} criterion */
export function impurityName(criterion) {
  return t(`worked.impurity_of.${criterion}`);
}

/** The glossary's entry for each criterion's impurity. @type {Record<string, string>} */
const IMPURITY_TERMS = {
  gini: "gini",
  entropy: "entropy",
  misclassification: "error-rate",
  squared_error: "variance",
  absolute_error: "absolute-error",
  poisson: "poisson",
};

/** @param {string} criterion */
export const impurityTerm = (criterion) => IMPURITY_TERMS[criterion] ?? "impurity";

/** What a leaf of numbers answers with: "Mean" or "Median". @param {import("./tex.js").WorkedNode} node */
export const answerName = ({ answer }) => t(`worked.${answer?.name ?? "mean"}`);

/** The name of a class that was given only as a count. @param {number} index */
export function classLetter(index) {
  return index < 26 ? String.fromCharCode(65 + index) : String(index + 1);
}

/** The names that came with some counts, or else letters. @param {number} count @param {string[]} [given] */
export function classNames(count, given = []) {
  return Array.from({ length: count }, (_, index) => given[index] ?? classLetter(index));
}
