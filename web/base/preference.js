import { computed } from "@preact/signals";
import { isText, keeper } from "../work/keeper.js";
import { query, setQuery } from "./router.js";

/**
 * A site-wide choice. The address decides, then what the reader last chose, then `fallback`.
 * @template {string} T
 * @param {string} key @param {readonly T[]} choices @param {() => T} fallback
 */
export function preference(key, choices, fallback) {
  const remembered = keeper({ kind: "site", part: key, isWhole: isText });
  /** @param {unknown} text */
  const known = (text) => choices.find((choice) => choice === text);

  return {
    current: computed(() => known(query.value[key]) ?? known(remembered.get()) ?? fallback()),
    /** @param {T} choice */
    choose(choice) {
      remembered.set(choice);
      if (key in query.peek()) setQuery({ [key]: choice }, { replace: true });
    },
  };
}
