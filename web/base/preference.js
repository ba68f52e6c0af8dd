import { computed, signal } from "@preact/signals";
import { query, setQuery } from "./router.js";

/**
 * A site-wide choice. The address decides, then what the reader last chose, then `fallback`.
 * @template {string} T
 * @param {string} key @param {readonly T[]} choices @param {() => T} fallback
 */
export function preference(key, choices, fallback) {
  const storageKey = `namulab.${key}`;
  const remembered = signal(/** @type {string | null} */ (null));
  try {
    remembered.value = localStorage.getItem(storageKey);
  } catch {
    // With storage blocked, a choice lasts for this visit.
  }
  /** @param {string | null | undefined} text */
  const known = (text) => choices.find((choice) => choice === text);

  return {
    current: computed(() => known(query.value[key]) ?? known(remembered.value) ?? fallback()),
    /** @param {T} choice */
    choose(choice) {
      remembered.value = choice;
      if (key in query.peek()) setQuery({ [key]: choice }, { replace: true });
      try {
        localStorage.setItem(storageKey, choice);
      } catch {
        // As above.
      }
    },
  };
}
