import { fixed, short } from "../../base/format.js";
import { t, word } from "../../locales/words.js";
import { shownPlaces } from "../places.js";

/** @import { Concealed, Condition, Drawing, DrawnNode, Target } from "./types.js" */

const MOST_CLASSES_SPOKEN = 6;
export const MOST_LEVELS = 8;
const BARE = /^([-+]?[\d.]+|true|false)$/i;

/** @param {Condition} condition @param {string} text */
function withGaps({ gaps, gaps_seen, words }, text) {
  const mentioned = gaps && gaps_seen && words.code !== "rule_missing";
  return mentioned ? word({ code: "rule_or_missing", values: { condition: text } }) : text;
}

/** A level with a comma of its own is quoted, and a long set is cut short.
 * @param {Condition["words"]} words @param {number} most */
function listed({ code, values }, most) {
  if (!Array.isArray(values.levels)) return { code, values };
  const all = values.levels.map((/** @type {string} */ level) =>
    /, /.test(level) ? `“${level}”` : level,
  );
  const count = all.length - most;
  const levels =
    count > 1 ? [t("drawing.more_levels", { levels: all.slice(0, most), count })] : all;
  return { code, values: { ...values, levels } };
}

/** "age > 6.5 or missing". @param {Condition} condition @param {number} [most] levels to name */
export function conditionText(condition, most = MOST_LEVELS) {
  return withGaps(condition, word(listed(condition.words, most)));
}

/** A branch's answer, for when the column's name is already in view: "> 6.5", "rain, sunny".
 * @param {Condition} condition @param {number} [most] levels to name */
export function answerText(condition, most = MOST_LEVELS) {
  const { code, values } = listed(condition.words, most);
  const { levels } = values;
  if (code === "rule_between") return withGaps(condition, `> ${values.above}, ≤ ${values.up_to}`);
  const isSet = Array.isArray(levels) && code !== "rule_other_level";
  const text = isSet ? levels.join(", ") : word({ code, values: { ...values, name: "" } });
  return withGaps(condition, text.trim());
}

/** A question, from its branches: "age ≤ 6.5" if it has two, else the column's name.
 * @param {readonly Condition[]} branches @param {number} [most] levels to name */
export function questionText(branches, most) {
  return branches.length === 2 ? conditionText(branches[0], most) : branches[0].name;
}

/** A whole rule, with every level named. @param {readonly Condition[]} rule */
export function ruleText(rule) {
  const parts = rule.map((condition) => {
    const bare = word(listed(condition.words, Infinity));
    const text = withGaps(condition, bare);
    return rule.length > 1 && text !== bare ? `(${text})` : text;
  });
  return parts.join(t("drawing.and")) || t("drawing.all_rows");
}

/** A mean, with two decimals at least where it has them: 193.43, 0.001234. @param {number} mean */
export function meanText(mean) {
  const size = Math.abs(mean);
  return size >= 100 && size < 1e4 ? short(mean, size < 1000 ? 5 : 6) : short(mean);
}

/** What a regression node answers. @param {string} criterion */
export const averageKind = (criterion) => (criterion === "absolute_error" ? "median" : "mean");

/** "mean 5.2". @param {string} criterion @param {number} value */
export function averageText(criterion, value) {
  return t(`drawing.${averageKind(criterion)}`, { value: meanText(value) });
}

/** @param {Target} target @param {number} prediction a class's index, or a mean */
export function predictionText({ classes }, prediction) {
  return classes.length ? String(classes[prediction]) : meanText(prediction);
}

/** A prediction that stands alone. A class such as 1 or True says little without its column's name.
 * @param {Target} target @param {number} prediction */
export function namedPredictionText(target, prediction) {
  const text = predictionText(target, prediction);
  const isBare = target.classes.length > 0 && target.classes.every((name) => BARE.test(`${name}`));
  return isBare && target.name ? `${target.name} = ${text}` : text;
}

/** The target's name, saying so if its logarithm is what is predicted. @param {Target} target */
export function targetText({ name, transform }) {
  return transform === "log" ? `ln(${name})` : name;
}

/** An impurity or a gain, to the places that the reader asked for. @param {number} value */
export function impurityFigure(value) {
  return value < 100 ? fixed(value, shownPlaces.value) : short(value, shownPlaces.value + 3);
}

/** "Gini 0.667". @param {string} criterion @param {number} impurity */
export function impurityText(criterion, impurity) {
  return t(`drawing.impurity.${criterion}`, { value: impurityFigure(impurity) });
}

/** @param {Target} target @param {readonly number[]} counts */
export function countsText({ classes }, counts) {
  const present = classes.flatMap((name, at) => (counts[at] ? `${name} ${short(counts[at])}` : []));
  return present.length <= MOST_CLASSES_SPOKEN && present.join(", ");
}

/** One node in a sentence, for a screen reader.
 * @param {Drawing} drawing @param {DrawnNode} node @param {readonly Concealed[]} conceal */
export function nodeText({ target, criterion }, node, conceal) {
  if (node.bundled) return t("drawing.bundle", { count: node.bundled });
  const prediction = predictionText(target, node.prediction);
  return [
    node.branch ? conditionText(node.branch) : t("drawing.root"),
    node.question && t("drawing.asks", { name: node.question.name }),
    node.is_leaf && t("drawing.leaf"),
    node.is_leaf && !conceal.includes("prediction") && t("drawing.predicts", { prediction }),
    !conceal.includes("numbers") && t("drawing.rows", { count: node.rows }),
    !conceal.includes("numbers") && countsText(target, node.outcome),
    !conceal.includes("numbers") && impurityText(criterion, node.impurity),
    node.held_out && heldOutLines(node.held_out).join(" "),
    node.folded && t("drawing.folded", { count: node.leaves }),
  ]
    .filter(Boolean)
    .join(", ");
}

/** @param {import("namulab/explain/drawing").HeldOut} heldOut */
export function heldOutLines(heldOut) {
  return [t("drawing.held_out.label"), heldOutText(heldOut)];
}

/** How the held-out rows fare. @param {import("namulab/explain/drawing").HeldOut} heldOut */
export function heldOutText({ rows, correct, mean_error }) {
  if (!rows) return t("drawing.held_out.none");
  return correct === null
    ? t("drawing.held_out.error", { count: rows, error: short(mean_error, 3) })
    : t("drawing.held_out.correct", { count: rows, correct });
}

/** @param {number} days since 1970-01-01 */
export function dateText(days) {
  return new Date(days * 86_400_000).toISOString().slice(0, 10);
}

/** The drawing's name. @param {Drawing} drawing */
export function treeText({ target, n_leaves, max_depth }) {
  return t("drawing.label", { name: targetText(target), count: n_leaves, depth: max_depth });
}
