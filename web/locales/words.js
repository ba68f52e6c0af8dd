/** Filling in messages. It fetches nothing and knows no page, so charts can use it anywhere. */
import { computed, signal } from "@preact/signals";
import { count, exact } from "../base/format.js";

/** @import { Language, Notice, Values } from "./index.js" */

// The package's messages are Python format strings: doubled braces are literal, and a field may carry a spec.
const PLACEHOLDER = /\{\{|\}\}|\{(\w+)(?:[:!][^}]*)?\}/g;

const loaded = signal({
  language: /** @type {Language} */ ("en"),
  site: /** @type {Map<string, string>} */ (new Map()),
  engine: /** @type {Map<string, string>} */ (new Map()),
});

/** The language on screen. It changes once the new language's messages have arrived. */
export const language = computed(() => loaded.value.language);

/** @param {unknown} messages @param {string} key @returns {[string, string][]} */
function flatten(messages, key) {
  if (typeof messages === "string") return [[key, messages]];
  return Object.entries(/** @type {object} */ (messages)).flatMap(([name, inner]) =>
    flatten(inner, key ? `${key}.${name}` : name),
  );
}

/**
 * Speak `code` from now on.
 * @param {Language} code @param {Record<string, unknown>} site The site's messages, by namespace.
 * @param {unknown[]} engine The package's files of messages.
 */
export function setWords(code, site, engine) {
  const coded = engine.flatMap((messages) => flatten(messages, ""));
  loaded.value = { language: code, site: new Map(flatten(site, "")), engine: new Map(coded) };
}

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
