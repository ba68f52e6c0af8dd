/** The lab as the query of a link, and back. Python checks the values; only the shape is checked here. */
import { href } from "../base/router.js";
import { isRecord } from "../work/keeper.js";
import methods from "./settings/methods.json";

/**
 * @typedef {{sample?: string, file?: string}} Source A sample's id, or the key of an opened file.
 * @typedef {import("namulab/bridge/picks").WrittenPick} Pick
 * @typedef {import("namulab/tree/c45").C45Settings & import("namulab/tree/chaid").CHAIDSettings} AllSettings
 * @typedef {{method: string, class_weight: "balanced" | Record<string, number> | null}} Written
 * @typedef {Partial<Omit<AllSettings, "class_weight"> & Written>} Settings
 *
 * @typedef {object} Lab
 * @property {Source} source
 * @property {Record<string, unknown>} reading
 * @property {Record<string, unknown>} plan
 * @property {Settings} settings
 * @property {Pick[]} picks
 */

/** @typedef {keyof Settings} SettingName */

/** @typedef {{title: string, defaults: Settings, parameters: string[], criteria: string[], number_criteria: string[], policies: string[]}} Method */

/** What each method has to choose, as tools/method_settings.py wrote it. @type {Record<string, Method>} */
export const METHODS = methods.trees;

/** A full CART tree is too much to read at first sight, so the page opens on a shallow one. */
const OPENING_DEPTH = 2;

/** @type {Required<Settings>} */
const DEFAULT_SETTINGS = Object.assign(
  { method: "cart", max_depth: null },
  ...Object.values(METHODS).map(({ defaults }) => defaults),
);

export const SETTING_NAMES = /** @type {SettingName[]} */ (Object.keys(DEFAULT_SETTINGS));

/** Python refuses a method that is not known, and until then it is shown as CART. @param {Settings} settings */
export function methodOf({ method = "cart" }) {
  const name = Object.hasOwn(METHODS, method) ? method : "cart";
  return { name, ...METHODS[name] };
}

/** The defaults of the method that `settings` name. @param {Settings} settings */
export function defaultsOf(settings) {
  const { name, defaults } = methodOf(settings);
  return { ...DEFAULT_SETTINGS, ...defaults, ...(name === "cart" && { max_depth: OPENING_DEPTH }) };
}

/** @param {Settings} settings @param {string} name */
export function methodHas(settings, name) {
  return name === "method" || methodOf(settings).parameters.includes(name);
}

export const DEFAULT_SAMPLE = "penguins";

/** @type {Lab} */
export const DEFAULT_LAB = {
  source: { sample: DEFAULT_SAMPLE },
  reading: {},
  plan: {},
  settings: { max_depth: OPENING_DEPTH },
  picks: [],
};

// No choice nests deeper than four, and deep recursion brings down both JSON.stringify and Python.
const DEEPEST = 8;

/** @param {unknown} value @returns {boolean} */
export function isShallow(value, levels = DEEPEST) {
  if (typeof value !== "object" || value === null) return true;
  return levels > 0 && Object.values(value).every((inner) => isShallow(inner, levels - 1));
}

/** @param {unknown} value */
function spell(value) {
  return typeof value === "string" ? value : value === null ? "none" : JSON.stringify(value);
}

/** Numbers, true, false and JSON are themselves; any other text stays text. @param {string} text @returns {unknown} */
function unspell(text) {
  if (/^(none|)$/i.test(text)) return null;
  try {
    return JSON.parse(text);
  } catch {
    return Number.isFinite(Number(text)) ? Number(text) : text;
  }
}

/**
 * Every key that the lab owns. Those at their default are null, which removes them.
 * @param {Partial<Lab>} lab @returns {Record<string, string | null>}
 */
export function toQuery({ source = {}, reading = {}, plan = {}, settings = {}, picks = [] }) {
  const defaults = defaultsOf(settings);
  const limits = SETTING_NAMES.map((name) => {
    const isDefault = settings[name] === undefined || settings[name] === defaults[name];
    return [name, isDefault || !methodHas(settings, name) ? null : spell(settings[name])];
  });
  const parts = Object.entries({ reading, plan, picks }).map(([key, part]) => {
    const text = JSON.stringify(part);
    return [key, text === "{}" || text === "[]" ? null : text];
  });
  const { sample = null, file = null } = source;
  return { sample, file, ...Object.fromEntries([...limits, ...parts]) };
}

/** As `toQuery`, without the corrections to a file: they quote its cells. @param {Partial<Lab>} lab */
export function toLink(lab) {
  const reading = { ...lab.reading, ...(lab.source?.file && { corrections: undefined }) };
  return toQuery({ ...lab, reading });
}

/**
 * The lab that a query names, and whether a part of it was unreadable, as in a link cut short.
 * @param {Record<string, string | null>} query @returns {{lab: Lab, damaged: boolean}}
 */
export function fromQuery(query) {
  let damaged = false;
  /** @template {object} T @param {string} key @param {T} empty @returns {T} */
  function part(key, empty) {
    const value = unspell(query[key] ?? "") ?? empty;
    const fits =
      (Array.isArray(empty) ? Array.isArray(value) : isRecord(value)) && isShallow(value);
    damaged ||= !fits;
    return fits ? /** @type {T} */ (value) : empty;
  }
  const chosen = { method: query.method || undefined };
  const given = SETTING_NAMES.flatMap((name) => {
    const text = query[name];
    if (typeof text !== "string" || !methodHas(chosen, name)) return [];
    const value = unspell(text);
    damaged ||= !isShallow(value);
    return isShallow(value) ? [[name, value]] : [];
  });
  const lab = {
    source: query.file ? { file: query.file } : { sample: query.sample || DEFAULT_SAMPLE },
    reading: part("reading", {}),
    plan: part("plan", {}),
    settings: { max_depth: defaultsOf(chosen).max_depth, ...Object.fromEntries(given) },
    picks: part("picks", /** @type {Pick[]} */ ([])),
  };
  return { lab, damaged };
}

/**
 * A link that opens `lab` on the Tree, Prune or Missing page.
 * @param {string} page @param {Partial<Lab>} lab @param {import("../base/router.js").QueryPatch} [pageKeys]
 */
export function labHref(page, lab, pageKeys = {}) {
  return href(page, { ...toLink(lab), ...pageKeys });
}
