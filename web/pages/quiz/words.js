import { exact, fixed } from "../../base/format.js";
import { t } from "../../locales/index.js";

/** @import { Paper } from "./paper.js" */
/** @typedef {import("namulab/quiz/catalogue").QuizQuestion["answer"]} Answer */
/** @typedef {import("namulab/quiz/figures").Grid["header"][number]} Cell */

export const CLASSES = ["A", "B", "C"];

/** "x ≤ 5" is kept on one line. @param {import("../../locales/index.js").Notice} sentence */
export function say({ code, values }) {
  return t(code, values).replace(/ ([=≤>−×]) /g, "\u00a0$1\u00a0");
}

/** @param {Cell} cell */
export function cellText(cell) {
  if (cell === null) return t("common.missing");
  if (typeof cell === "object") return say(cell);
  return typeof cell === "number" ? exact(cell) : cell;
}

/** The letter of an option on paper. @param {number} place */
export function optionLetter(place) {
  return `(${String.fromCharCode(97 + place)})`;
}

/** A typed answer, right or mistaken. @param {Answer} answer @param {number | number[]} value */
export function valueText(answer, value) {
  if (Array.isArray(value)) return value.map(exact).join(", ");
  return fixed(value, answer.form === "number" ? answer.places : 0);
}

/** Every right answer. @param {Answer} answer */
export function answerText(answer, { lettered = false } = {}) {
  if (answer.form !== "choice") {
    return valueText(answer, answer.form === "list" ? answer.values : answer.value);
  }
  const texts = answer.options.flatMap(({ label, right }, place) =>
    right ? [lettered ? `${optionLetter(place)} ${say(label)}` : say(label)] : [],
  );
  return texts.join(` ${t("quiz.or")} `);
}

/** How to write a typed answer, with its precision. @param {Answer} answer */
export function formatText(answer) {
  if (answer.form !== "number") return t("quiz.format.list");
  return answer.places ? t("quiz.format.places", { count: answer.places }) : t("quiz.format.whole");
}

/** @param {string[]} topics */
export function topicsText(topics) {
  return topics.map((topic) => t(`quiz.topics.${topic}`)).join(", ") || t("quiz.all_topics");
}

/** All that it takes to make the same quiz again. @param {Paper} paper */
export function paperText({ topics, count, seed, numbers }) {
  const id = t(numbers ? "quiz.paper.id_own" : "quiz.paper.id", { seed, numbers });
  const size = t("quiz.paper.size", { count: Number(count) });
  return [id, topicsText(topics), size].join(" · ");
}

/** Whether a question's options can share a line. @param {string[]} labels */
export function areShort(labels) {
  return labels.every((label) => label.length <= 12);
}
