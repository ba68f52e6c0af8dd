/** The reader's language: the site's messages and the package's, fetched one language at a time. */
import { effect } from "@preact/signals";
import { preference } from "../base/preference.js";
import { setWords } from "./words.js";

export { has, language, rich, t, word } from "./words.js";

/** @typedef {"en" | "ko"} Language */
/** @typedef {Record<string, unknown>} Values */
/** @typedef {{code: string, values?: Values}} Notice An error or notice from Python. */

const LOADERS = { en: () => import("./en.js"), ko: () => import("./ko.js") };
const LANGUAGES = /** @type {Language[]} */ (Object.keys(LOADERS));
const QUIZ_PARTS = ["quiz", "problems", "concepts", "teach"];
const COURSE_PARTS = new Map([
  ["code", ["code"]],
  ["learn", ["learn"]],
  ["quiz", QUIZ_PARTS],
  ["teach", [...QUIZ_PARTS, "worksheet"]],
  ["worksheet", [...QUIZ_PARTS, "worksheet"]],
]);

function browserLanguage() {
  const known = navigator.languages.map((tag) => /** @type {Language} */ (tag.split("-")[0]));
  return known.find((code) => LANGUAGES.includes(code)) ?? "en";
}

const { current: wanted, choose } = preference("lang", LANGUAGES, browserLanguage);
export const chooseLanguage = choose;

/** The namespaces, of those that are fetched apart, that some page has asked for. */
const asked = /** @type {Set<string>} */ (new Set());

/** @param {string} path */
const namespaceOf = (path) => path.replace(/^.*\/|\.json$/g, "");

/** @returns {Promise<void>} Settles when `t` speaks the wanted language. */
export async function loadWords() {
  const [code, askedBefore] = [wanted.peek(), asked.size];
  const { site, lab, course, engine } = await LOADERS[code]();
  const fetching = Promise.all(
    Object.entries(course)
      .filter(([path]) => asked.has(namespaceOf(path)))
      .map(async ([path, fetch]) => /** @type {const} */ ([path, await fetch()])),
  );
  const [fetched, ofLab] = await Promise.all([fetching, asked.has("lab") ? lab() : null]);
  if (code !== wanted.peek() || askedBefore !== asked.size) return loadWords();
  const files = [...Object.entries({ ...site, ...ofLab?.default }), ...fetched];
  const named = Object.fromEntries(files.map(([path, messages]) => [namespaceOf(path), messages]));
  document.documentElement.lang = code;
  setWords(code, named, Object.values(engine));
}

/**
 * Each part's messages wait until it is shown. All but the lessons' text need the lab's too.
 * @param {string} part A page, or "lab" for the lab's messages alone.
 */
export async function loadWordsOf(part) {
  if (part !== "learn") asked.add("lab");
  for (const namespace of COURSE_PARTS.get(part) ?? []) asked.add(namespace);
  return loadWords();
}

let spoken = wanted.peek();
effect(() => {
  if (wanted.value === spoken) return;
  spoken = wanted.value;
  loadWords();
});
