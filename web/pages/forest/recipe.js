/** What to grow and how much of it to show. The address holds it, apart from the single tree's settings. */
import { computed } from "@preact/signals";
import { query, setQuery } from "../../base/router.js";
import methods from "../../lab/settings/methods.json";
import { lab, tableBoundKeys } from "../../lab/state.js";

export const METHODS = /** @type {const} */ (["forest", "boosting", "adaboost"]);
export const MOST_TREES = 1000;

/** @typedef {typeof METHODS[number]} Method */

/** Those of the lab's settings that each tree takes. The rest size or prune a single tree. */
const SHARED = /** @type {const} */ ([
  "min_samples_split",
  "min_samples_leaf",
  "min_weight_fraction_leaf",
  "min_impurity_decrease",
  "class_weight",
  "random_state",
  "missing",
  "fill_value",
  "add_indicator",
]);

for (const key of ["trees", "depth", "tried", "across", "up", "at", "row"]) tableBoundKeys.add(key);

/** @param {string} key @param {number} least */
function whole(key, least) {
  const value = Number(query.value[key] || Number.NaN);
  return Number.isInteger(value) && value >= least ? value : undefined;
}

export const recipe = computed(() => {
  const { ensemble, depth, rate, subsample } = query.value;
  const method = METHODS.find((name) => name === ensemble) ?? "forest";
  const { max_depth, learning_rate } = methods.ensembles[method];
  const share = Number(subsample);
  return {
    method,
    trees: Math.min(whole("trees", 1) ?? 100, MOST_TREES),
    depth: depth === "none" ? null : (whole("depth", 0) ?? max_depth),
    tried: method === "forest" ? whole("tried", 1) : undefined,
    rate: learning_rate === null ? undefined : Number(rate) > 0 ? Number(rate) : learning_rate,
    bins: whole("bins", 2),
    subsample: method === "boosting" && share > 0 && share < 1 ? share : undefined,
    /** How many members are shown, if the reader has said. */
    at: whole("at", method === "forest" ? 1 : 0),
  };
});

/** Back skips it. @param {import("../../base/router.js").QueryPatch} change */
export const adjust = (change) => setQuery(change, { replace: true });

/** What choosing a method does to the address. @param {Method} method */
export function methodChange(method) {
  return { ensemble: method, depth: null, rate: null, tried: null, subsample: null, at: null };
}

/** The lab with one tree that is like the members, and no hand-picked splits. */
export function singleTreeLab() {
  const { settings } = lab.value;
  const shared = Object.fromEntries(SHARED.map((name) => [name, settings[name]]));
  return { ...lab.value, picks: [], settings: shared };
}

/** The lab with an ensemble of `trees` members in place of its tree. @param {Partial<typeof recipe.value>} [changed] */
export function ensembleLab(changed) {
  const { method, trees, depth, tried, rate, bins, subsample } = { ...recipe.value, ...changed };
  const single = singleTreeLab();
  const own = { n_estimators: trees, max_depth: depth, max_features: tried, learning_rate: rate };
  const advanced = { max_bins: bins, subsample };
  return { ...single, settings: { ...single.settings, method, ...own, ...advanced } };
}
