/**
 * A sample's columns and labels, such as bill_length_mm, in the reader's language. Links and stored
 * work hold the sample's own spellings. Requests and replies hold the ones that are shown.
 */
import { language } from "./index.js";

/** @typedef {Record<string, string>} Names What is shown, by the sample's own spelling. */

const FILES = /** @type {Record<string, Record<string, Names>>} */ (
  import.meta.glob("./names/*.json", { eager: true, import: "default" })
);
const KEYED_BY_NAME = ["roles", "kinds", "class_weight", "class_names"];
/** The params, beside the table's own, that name its columns or labels. */
const NAMING_PARAMS = ["features", "name", "pick", "blank", "column", "by", "positive"];
// An encoded column is called "island=Dream" or "island #".
const PARTS = /(=| #$)/;

/** @param {Record<string, Names> | undefined} file @param {string} sample @returns {Names} */
const namesIn = (file, sample) => (file && Object.hasOwn(file, sample) ? file[sample] : {});

/** @param {string} sample */
const shownNames = (sample) => namesIn(FILES[`./names/${language.value}.json`], sample);

/** @template T @param {T} value @param {(text: string) => string} change @returns {T} */
function withTexts(value, change, hasNamesAsKeys = false) {
  if (typeof value === "string") return /** @type {T} */ (value.split(PARTS).map(change).join(""));
  if (Array.isArray(value)) return /** @type {T} */ (value.map((each) => withTexts(each, change)));
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, each]) => [
    hasNamesAsKeys ? change(key) : key,
    withTexts(each, change, KEYED_BY_NAME.includes(key)),
  ]);
  return Object.fromEntries(entries);
}

/** As in Python, a name may be written in another case. @param {string} sample */
function ownSpellings(sample) {
  const pairs = Object.values(FILES).flatMap((file) => Object.entries(namesIn(file, sample)));
  return new Map(pairs.flatMap((pair) => pair.map((text) => [text.toLowerCase(), pair[0]])));
}

/**
 * Each of the two takes a text, or JSON that holds texts, in the spellings of any language.
 * With no `sample` they change nothing: a user's table is never translated.
 * @param {string} [sample]
 */
export function sampleNames(sample = "") {
  const [owns, shown] = [ownSpellings(sample), new Map(Object.entries(shownNames(sample)))];
  /** @param {string} text */
  const own = (text) => owns.get(text.toLowerCase()) ?? text;
  /** @param {(text: string) => string} change @returns {<T>(value: T) => T} */
  const respelling = (change) => (value) => (owns.size > 0 ? withTexts(value, change) : value);
  return { own: respelling(own), shown: respelling((text) => shown.get(own(text)) ?? own(text)) };
}

/**
 * A request's params, with any sample among them named as the reader sees it.
 * @param {{lab?: {source?: {sample?: string}}, source?: {sample?: string}}} params
 * @returns {object}
 */
export function withSampleNames(params) {
  const sample = (params.lab ?? params).source?.sample;
  if (!sample) return params;
  const { shown } = sampleNames(sample);
  const naming = Object.entries(params).filter(([key]) => NAMING_PARAMS.includes(key));
  const table = params.lab ? "lab" : "source";
  return {
    ...params,
    ...shown(Object.fromEntries(naming)),
    [table]: { ...shown(params[table]), names: shownNames(sample) },
  };
}
