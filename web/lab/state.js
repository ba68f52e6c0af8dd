/** The table, plan, settings and picks that Tree, Prune and Missing share. The address holds them. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { query, route, setQuery } from "../base/router.js";
import { sampleNames } from "../locales/sampleNames.js";
import { DEFAULT_LAB, fromQuery, toLink } from "./address.js";
import { lastWork, workOn } from "./keeping/work.js";
import { trouble } from "./trouble.js";

/** @typedef {import("./address.js").Lab} Lab */

const LAB_ROUTES = ["tree", "prune", "missing"];
const TARGET_KEYS = ["target", "task", "transform", "threshold"];

/** These are in the target's units or name its classes, so they do not carry over to another. */
export const TARGET_BOUND_SETTINGS = {
  criterion: undefined,
  class_weight: undefined,
  ccp_alpha: undefined,
  min_impurity_decrease: undefined,
};

const inHand = signal(lastWork() ?? DEFAULT_LAB);

/** A sample's columns and labels are in its own spellings here, as in a link. */
export const lab = computed(() => inHand.value);
const sampleInHand = computed(() => lab.value.source.sample);
/** To and from the spellings on screen, for the table in hand. */
export const labNames = computed(() => sampleNames(sampleInHand.value));
export const isLabPage = computed(() => LAB_ROUTES.includes(route.value));

/** By file, for this visit; the stored work has them for the next. No link holds them. */
const corrections = signal(/** @type {Record<string, unknown>} */ ({}));

export function forgetCorrections() {
  corrections.value = {};
}

/** @param {Lab} linked @param {Record<string, unknown>} known @returns {Lab} */
function corrected(linked, known) {
  const { file } = linked.source;
  if (!file) return linked;
  const made = Object.hasOwn(known, file) ? known[file] : workOn(file).reading.corrections;
  return made ? { ...linked, reading: { ...linked.reading, corrections: made } } : linked;
}

/** @param {Record<string, string>} address @param {Record<string, unknown>} known */
function follow(address, known) {
  const namesTable = Boolean(address.sample || address.file);
  // A link that names no table, as those in the menu do, carries on with the work in hand.
  const read = fromQuery(namesTable ? address : { ...toLink(inHand.value), ...address });
  if (read.damaged) trouble.value = { code: "lab_link_damaged", values: {} };
  const next = corrected(read.lab, known);
  if (JSON.stringify(next) !== JSON.stringify(inHand.value)) inHand.value = next;
  if (!namesTable || read.damaged) setLab(next, { replace: true });
}

effect(() => {
  if (!isLabPage.value) return;
  const [address, known] = [query.value, corrections.value];
  untracked(() => follow(address, known));
});

/** A page adds those of its own keys that name a row, column or node, to have them dropped with the table. */
export const tableBoundKeys = new Set(/** @type {string[]} */ ([]));

/** @typedef {{replace?: boolean, isAnotherTable?: boolean}} SetOptions */

/** @param {Lab} next @param {SetOptions} [options] */
export function setLab(next, { replace, isAnotherTable } = {}) {
  const dropped = isAnotherTable ? [...tableBoundKeys].map((key) => [key, null]) : [];
  const { file } = next.source;
  batch(() => {
    if (file) corrections.value = { ...corrections.peek(), [file]: next.reading.corrections };
    // A file may finish opening after the reader has moved on to another page.
    if (isLabPage.peek())
      setQuery({ ...Object.fromEntries(dropped), ...toLink(next) }, { replace });
    else inHand.value = next;
  });
}

/**
 * Reading, plan and settings are merged into those in hand, and `undefined` resets a key.
 * Picks are replaced. With `replace`, Back skips the change: use it for typing and dragging.
 * @param {Partial<Omit<Lab, "source">>} change @param {{replace?: boolean}} [options]
 */
export function updateLab(change, options) {
  const old = inHand.peek();
  const { reading, plan, settings, picks } = labNames.peek().own(change);
  const nextPlan = { ...old.plan, ...plan };
  const isNewTarget = TARGET_KEYS.some((key) => nextPlan[key] !== old.plan[key]);
  setLab(
    {
      source: old.source,
      reading: { ...old.reading, ...reading },
      plan: nextPlan,
      settings: { ...old.settings, ...(isNewTarget && TARGET_BOUND_SETTINGS), ...settings },
      picks: picks ?? (isNewTarget ? [] : old.picks),
    },
    options,
  );
}
