/** The reader's language: the site's messages and the package's, fetched one language at a time. */
import { computed, effect, signal } from "@preact/signals";
import { count, exact } from "../base/format.js";
import { preference } from "../base/preference.js";

/** @typedef {"en" | "ko"} Language */
/** @typedef {Record<string, unknown>} Values */
/** @typedef {{code: string, values?: Values}} Notice An error or notice from Python. */

const LOADERS = { en: () => import("./en.js"), ko: () => import("./ko.js") };
const LANGUAGES = /** @type {Language[]} */ (Object.keys(LOADERS));
const COURSE_PARTS = new Map([
  ["learn", ["learn"]],
  ["quiz", ["quiz", "problems", "concepts"]],
]);
// The package's messages are Python format strings: doubled braces are literal, and a field may carry a spec.
const PLACEHOLDER = /\{\{|\}\}|\{(\w+)(?:[:!][^}]*)?\}/g;

function browserLanguage() {
  const spoken = navigator.languages.map((tag) => /** @type {Language} */ (tag.split("-")[0]));
  return spoken.find((code) => LANGUAGES.includes(code)) ?? "en";
}

const { current: wanted, choose } = preference("lang", LANGUAGES, browserLanguage);
const loaded = signal({
  language: wanted.peek(),
  site: /** @type {Map<string, string>} */ (new Map()),
  engine: /** @type {Map<string, string>} */ (new Map()),
});

/** The language on screen. It changes once the new language's messages have arrived. */
export const language = computed(() => loaded.value.language);
export const chooseLanguage = choose;

/** @param {unknown} messages @param {string} key @returns {[string, string][]} */
function flatten(messages, key) {
  if (typeof messages === "string") return [[key, messages]];
  return Object.entries(/** @type {object} */ (messages)).flatMap(([name, inner]) =>
    flatten(inner, key ? `${key}.${name}` : name),
  );
}

/** The namespaces, of those that are fetched apart, that some page has asked for. */
const asked = /** @type {Set<string>} */ (new Set());

/** @param {string} path */
const namespaceOf = (path) => path.replace(/^.*\/|\.json$/g, "");

/** @returns {Promise<void>} Settles when `t` speaks the wanted language. */
export async function loadWords() {
  const [code, askedBefore] = [wanted.peek(), asked.size];
  const { site, course, engine } = await LOADERS[code]();
  const fetched = await Promise.all(
    Object.entries(course)
      .filter(([path]) => asked.has(namespaceOf(path)))
      .map(async ([path, fetch]) => /** @type {const} */ ([path, await fetch()])),
  );
  if (code !== wanted.peek() || askedBefore !== asked.size) return loadWords();
  const named = [...Object.entries(site), ...fetched].flatMap(([path, messages]) =>
    flatten(messages, namespaceOf(path)),
  );
  const coded = Object.values(engine).flatMap((messages) => flatten(messages, ""));
  document.documentElement.lang = code;
  loaded.value = { language: code, site: new Map(named), engine: new Map(coded) };
}

/**
 * The course's messages outweigh all the rest, so each part's wait until it is shown.
 * @param {string} part Any other than "learn" and "quiz" has its messages already.
 */
export async function loadWordsOf(part) {
  const namespaces = COURSE_PARTS.get(part);
  if (!namespaces) return;
  for (const namespace of namespaces) asked.add(namespace);
  return loadWords();
}

effect(() => {
  if (wanted.value !== language.value) loadWords();
});

/** @param {unknown} value @returns {unknown} */
function shown(value) {
  if (Array.isArray(value)) return value.map(shown).join(", ");
  if (typeof value !== "number") return value;
  // Four digits stay ungrouped: they are as often a year or a line number as an amount.
  return Number.isSafeInteger(value) && Math.abs(value) > 9999 ? count(value) : exact(value);
}

/** @param {Map<string, string>} messages @param {string} key @param {Values} values */
function fill(messages, key, values) {
  const text = (values.count === 1 && messages.get(`${key}_one`)) || messages.get(key);
  if (text === undefined) {
    console.error(`No message for ${key}`);
    return [key];
  }
  const parts = [];
  let end = 0;
  for (const { 0: match, 1: name, index } of text.matchAll(PLACEHOLDER)) {
    parts.push(text.slice(end, index));
    parts.push(name ? (name in values ? shown(values[name]) : match) : match[0]);
    end = index + match.length;
  }
  return [...parts, text.slice(end)];
}

/** The message "namespace.key", filled in. @param {string} key @param {Values} [values] */
export function t(key, values = {}) {
  return fill(loaded.value.site, key, values).join("");
}

/**
 * Like `t`, for a sentence with elements in it.
 * @param {string} key @param {Values} values @returns {import("preact").ComponentChildren}
 */
export function rich(key, values) {
  return fill(loaded.value.site, key, values);
}

/** @param {string} key */
export function has(key) {
  return loaded.value.site.has(key);
}

/** An error or notice from Python, in the reader's language. @param {Notice} notice */
export function word({ code, values = {} }) {
  return fill(loaded.value.engine, code, values).join("");
}
