/** What the learner has typed and chosen, held in the address. */
import { computed } from "@preact/signals";
import { query, setQuery } from "../../base/router.js";
import { keepTyped, typedTexts } from "../../lab/keeping/typed.js";

/** @typedef {"labels" | "y" | "counts" | "table"} Mode Named after its main field. */
/** @typedef {Record<string, string>} Source The `Source` of `namulab.bridge.split`. */

const SOURCE_KEYS = [
  "labels",
  "y",
  "x",
  "weights",
  "table",
  "sample",
  "target",
  "task",
  "column",
  "ids",
];
const EXAMPLE_KEYS = [...SOURCE_KEYS, "counts", "cut", "branches", "criterion"];
const OPENING_LABELS = "A A B A A A B B B B";

/** @type {Record<string, Record<string, string>>} */
export const EXAMPLES = {
  opening: {},
  reversal: { labels: "0,1,0,0,0,1,0" },
  duplicates: { labels: "0,1,1,0", x: "10,10,20,30" },
  weights: { labels: "A,A,B,A,B,B", weights: "1,1,1,3,1,1" },
  regression: { y: "5,6,5,20,21,22" },
  unweighted: { y: "0,0,2,4,4,8" },
  counts: { counts: "4 1 | 1 4" },
  tennis: { sample: "play-tennis" },
};
const FIRST_EXAMPLE = { labels: "opening", y: "regression", counts: "counts", table: "tennis" };

// A table, or a list too long for a link, stays in this tab. The address holds this mark in its place.
const KEPT = "~";
export const LONGEST_IN_LINK = 4000;

/** @param {string} key */
export function isKept(key) {
  return query.value[key] === KEPT;
}

/** Whether the address points to text that another tab has kept. @param {string} key */
export function isLost(key) {
  return isKept(key) && !(key in typedTexts.value);
}

/** @param {string} key */
export function text(key) {
  const opening = key === "labels" && mode.value === "labels" ? OPENING_LABELS : "";
  return isKept(key) ? String(typedTexts.value[key] ?? "") : (query.value[key] ?? opening);
}

/** @param {string} key @param {string} value @param {boolean} inLink */
export function store(key, value, inLink) {
  const fitsLink = inLink && value.length <= LONGEST_IN_LINK && value !== KEPT;
  if (!fitsLink) keepTyped({ ...typedTexts.peek(), [key]: value });
  return { [key]: fitsLink ? value : KEPT };
}

/** Typing changes the candidates, so the chosen cut and branch are let go. @param {string} key @param {string} value */
export function type(key, value) {
  const inLink = key !== "table" || ("table" in query.peek() && !isKept(key));
  const isUnused = value === "" && key !== mode.peek();
  const patch = isUnused ? { [key]: null } : store(key, value, inLink);
  const sample =
    key === "table" && "sample" in query.peek() ? { target: null, task: null, column: null } : {};
  setQuery({ ...patch, ...sample, sample: null, cut: null, branches: null }, { replace: true });
}

export const mode = computed(() => {
  const modes = /** @type {Mode[]} */ (["counts", "table", "y"]);
  return "sample" in query.value ? "table" : (modes.find((key) => key in query.value) ?? "labels");
});

/** Whether the page still shows the example that it opens on. */
export const isOpening = computed(
  () => ![...SOURCE_KEYS, "counts"].some((key) => key in query.value),
);

/** @returns {Source} */
export function currentSource() {
  const keys = SOURCE_KEYS.filter(
    (key) => key in query.value || (key === "labels" && mode.value === key),
  );
  return Object.fromEntries(keys.map((key) => [key, text(key)]));
}

/** @param {Record<string, string>} values */
export function show(values) {
  setQuery({ ...Object.fromEntries(EXAMPLE_KEYS.map((key) => [key, null])), ...values });
}

/** @type {Partial<Record<Mode, Record<string, string>>>} */
const lastSeen = {};

/** Each way of typing keeps its own text while another is in use. @param {Mode} next */
export function switchMode(next) {
  const own = Object.entries(query.peek()).filter(([key]) => EXAMPLE_KEYS.includes(key));
  lastSeen[mode.peek()] = Object.fromEntries(own);
  show(lastSeen[next] ?? EXAMPLES[FIRST_EXAMPLE[next]]);
}

export const PLACES = [2, 3, 4, 5, 6, 8, 10];

/** @typedef {{criterion: string, nats: boolean, places: number}} View How the numbers are shown. */
export const view = computed(() => ({
  criterion: query.value.criterion === "entropy" ? "entropy" : "gini",
  nats: query.value.unit === "nats",
  places: PLACES.find((places) => String(places) === query.value.places) ?? 5,
}));
