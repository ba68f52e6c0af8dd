/** The table, plan, settings and picks that Tree, Prune and Missing share. The address holds them. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { cameByLink, query, route, SITE_WIDE_KEYS, setQuery } from "../base/router.js";
import { sampleNames } from "../locales/sampleNames.js";
import { fromQuery, toLink, toQuery } from "./address.js";
import {
  choices,
  displace,
  idOf,
  keepWork,
  lastWork,
  noteInHand,
  views,
  workOn,
} from "./keeping/choices.js";
import { trouble } from "./trouble.js";

/** @typedef {import("./address.js").Lab} Lab */

const LAB_ROUTES = ["start", "draw", "tree", "prune", "missing", "forest"];
const SHARED_KEYS = [...SITE_WIDE_KEYS, ...Object.keys(toQuery({}))];
const TARGET_KEYS = ["target", "task", "transform", "threshold"];

/** These are in the target's units or name its classes, so they do not carry over to another. */
const TARGET_BOUND_SETTINGS = {
  criterion: undefined,
  class_weight: undefined,
  ccp_alpha: undefined,
  min_impurity_decrease: undefined,
};

const inHand = signal(lastWork());

/** A sample's columns and labels are in its own spellings here, as in a link. */
export const lab = computed(() => inHand.value);
const sampleInHand = computed(() => lab.value.source.sample);
/** To and from the spellings on screen, for the table in hand. */
export const labNames = computed(() => sampleNames(sampleInHand.value));
export const isLabPage = computed(() => LAB_ROUTES.includes(route.value));

/** No link holds the corrections to a file, so they come from the work on it. @param {Lab} linked @returns {Lab} */
function corrected(linked) {
  const { source } = linked;
  if (!source.file) return linked;
  // Another tab may have forgotten the table that this one still has open.
  const isOnlyInHand = !choices.get(source.file) && source.file === inHand.value.source.file;
  const { corrections } = (isOnlyInHand ? inHand.value : workOn(source)).reading;
  return corrections ? { ...linked, reading: { ...linked.reading, corrections } } : linked;
}

/** @param {Lab} next */
function take(next) {
  if (JSON.stringify(next) !== JSON.stringify(inHand.peek())) inHand.value = next;
  noteInHand(next);
}

/** A link that names no table, as those in the menu do, carries on with the work in hand. */
function follow() {
  const address = query.value;
  const namesTable = Boolean(address.sample || address.file);
  const read = fromQuery(namesTable ? address : { ...toLink(inHand.value), ...address });
  if (read.damaged) trouble.value = { code: "lab_link_damaged", values: {} };
  const next = corrected(read.lab);
  if (cameByLink && namesTable) displace(workOn(next.source), next);
  take(next);

  const viewId = `${route.value} ${idOf(next.source)}`;
  const view = Object.entries(address).filter(([key]) => !SHARED_KEYS.includes(key));
  if (namesTable && !read.damaged) {
    if (!address.data) views.set(Object.fromEntries(view), viewId);
  } else {
    const resumed = view.length === 0 && !namesTable ? views.get(viewId) : {};
    setQuery({ ...resumed, ...toLink(next) }, { replace: true });
  }
}

effect(() => {
  if (isLabPage.value && route.value && query.value) untracked(follow);
});

/** A page adds those of its own keys that name a row, column or node, to have them dropped with the table. */
export const tableBoundKeys = new Set(/** @type {string[]} */ ([]));

/** @typedef {{replace?: boolean, isAnotherTable?: boolean}} SetOptions */

/** A change that the reader has made, which is kept. Following a link changes nothing kept. @param {Lab} next @param {SetOptions} [options] */
export function setLab(next, { replace, isAnotherTable } = {}) {
  const dropped = isAnotherTable ? [...tableBoundKeys].map((key) => [key, null]) : [];
  batch(() => {
    keepWork(next);
    take(untracked(() => corrected(fromQuery(toLink(next)).lab)));
    // A file may finish opening after the reader has moved on to another page.
    if (isLabPage.peek())
      setQuery({ ...Object.fromEntries(dropped), ...toLink(next) }, { replace });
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
