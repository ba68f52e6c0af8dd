/** Where the reader is among the five steps. The address holds it, and the lab holds every choice. */
import { computed } from "@preact/signals";
import { query, setQuery } from "../../base/router.js";
import { fromQuery, toQuery } from "../../lab/address.js";
import { secondFile } from "../../lab/heldFiles.js";
import { lab } from "../../lab/state.js";

export const STEPS = /** @type {const} */ (["open", "target", "grow", "size", "predict"]);

/** @typedef {typeof STEPS[number]} Step */

export const step = computed(() => STEPS.find((name) => name === query.value.step) ?? "open");

/** @param {Step} next */
export function goTo(next) {
  setQuery({ step: next });
}

/** On a table that has just been chosen. The last one's rows to predict are of no use to it. */
export function begin() {
  secondFile.close();
  goTo("target");
}

/**
 * The lab before its last two decisions: CART, unpruned, and with rows held out where the table allows.
 * @param {import("../../lab/address.js").Settings} [settings]
 */
export function trialLab(settings) {
  const work = lab.value;
  const plan = { ...work.plan, train_on_all: undefined };
  const unpruned = { ...work.settings, method: undefined, ccp_alpha: undefined, ...settings };
  // A link drops the settings of any other method that was chosen on the Tree page.
  return fromQuery(toQuery({ ...work, plan, settings: unpruned })).lab;
}
