/** What the learner has typed and chosen, held in the address. */
import { computed } from "@preact/signals";
import { query, setQuery } from "../../base/router.js";
import { addressOf, idOf, inputs, markedId, newId, replaces, textOf } from "./typed.js";

/** @typedef {"labels" | "y" | "counts" | "table"} Mode Named after its main field. */
/** @import { SplitSource } from "namulab/bridge/split_source" */
/** @import { Texts } from "./typed.js" */

export const MODES = /** @type {const} */ (["labels", "y", "counts", "table"]);
export const EXTRAS = ["x", "weights"];
const TEXT_KEYS = [...MODES, ...EXTRAS];
const READING_KEYS = ["target", "task", "column", "ids", "count", "categories"];
const SOURCE_KEYS = [...TEXT_KEYS.filter((key) => key !== "counts"), "sample", ...READING_KEYS];
/** Places among the candidates, which mean something else once those change. */
export const UNCHOSEN = { cut: null, branches: null, ask: null };
export const INPUT_KEYS = [...SOURCE_KEYS, ...Object.keys(UNCHOSEN), "counts", "criterion"];
const OPENING_LABELS = "A A B A A A B B B B";

/** @type {Record<string, Texts>} */
export const EXAMPLES = {
  opening: {},
  reversal: { labels: "0,1,0,0,0,1,0" },
  duplicates: { labels: "0,1,1,0", x: "10,10,20,30" },
  weights: { labels: "A,A,B,A,B,B", weights: "1,1,1,3,1,1" },
  regression: { y: "5,6,5,20,21,22" },
  unweighted: { y: "0,0,2,4,4,8" },
  counts: { counts: "4 1 | 1 4" },
  tennis: { sample: "play-tennis" },
  frequencies: { table: "A,B,y,n\n0,0,+,5\n0,0,-,15\n0,1,+,20\n1,0,-,25\n1,1,+,10\n1,1,-,5" },
};

/** Whether the address names a text, and does not hold it. @param {string} key */
export const isKept = (key) => markedId(query.value[key]) !== undefined;

/** Whether that text is in some other browser. @param {string} key */
export const isLost = (key) => isKept(key) && textOf(key, query.value[key]) === undefined;

/** @param {string} key */
export function text(key) {
  const opening = key === "labels" && mode.value === "labels" ? OPENING_LABELS : "";
  return textOf(key, query.value[key] ?? opening) ?? "";
}

/** What the boxes hold. @returns {Texts} */
export function texts() {
  const keys = TEXT_KEYS.filter((key) => key in query.value);
  return Object.fromEntries(keys.map((key) => [key, text(key)]));
}

/** The piece of work in view, if the reader typed it. */
export function currentId() {
  return TEXT_KEYS.map((key) => markedId(query.value[key])).find(Boolean) ?? idOf(texts());
}

/** @param {Texts} typed @param {string} id @param {boolean} sharesTable */
function keep(typed, id, sharesTable) {
  inputs.set(typed, id);
  return addressOf(typed, id, sharesTable);
}

/** A small change edits the piece in view. A paste over it starts another, and Back returns. @param {string} key @param {string} value */
export function type(key, value) {
  const isNew = "sample" in query.value || replaces(text(key), value);
  const typed = { [mode.value]: text(mode.value), ...texts(), [key]: value };
  if (value === "" && key !== mode.value) delete typed[key];
  const id = (!isNew && currentId()) || idOf(typed) || newId();
  const sharesTable = !isNew && "table" in query.value && !isKept("table");
  const unread = Object.fromEntries(READING_KEYS.map((name) => [name, null]));
  const patch = {
    ...(isNew && key === mode.value && unread),
    ...UNCHOSEN,
    sample: null,
    [key]: null,
  };
  setQuery({ ...patch, ...keep(typed, id, sharesTable) }, { replace: !isNew });
}

/** @param {boolean} sharesTable */
export function shareTable(sharesTable) {
  setQuery(keep(texts(), currentId() ?? newId(), sharesTable), { replace: true });
}

/** @param {Texts} values */
export function modeOf(values) {
  const modes = /** @type {Mode[]} */ (["counts", "table", "y"]);
  return "sample" in values ? "table" : (modes.find((key) => key in values) ?? "labels");
}

export const mode = computed(() => modeOf(query.value));

/** Whether the page still shows the example that it opens on. */
export const isOpening = computed(
  () => ![...SOURCE_KEYS, "counts"].some((key) => key in query.value),
);

/** @returns {SplitSource} */
export function currentSource() {
  const keys = SOURCE_KEYS.filter(
    (key) => key in query.value || (key === "labels" && mode.value === key),
  );
  return Object.fromEntries(
    keys.map((key) => [key, TEXT_KEYS.includes(key) ? text(key) : query.value[key]]),
  );
}

/** @param {Texts} values */
export function show(values) {
  setQuery({ ...Object.fromEntries(INPUT_KEYS.map((key) => [key, null])), ...values });
}

export const PLACES = [2, 3, 4, 5, 6, 8, 10];
export const USUAL_PLACES = 3;

/** @typedef {{criterion: string, nats: boolean, places: number}} View How the numbers are shown. Python settles the criterion. */
export const view = computed(() => ({
  criterion: query.value.criterion ?? "",
  nats: query.value.unit === "nats",
  places: PLACES.find((places) => String(places) === query.value.places) ?? USUAL_PLACES,
}));
