import { useLayoutEffect } from "preact/hooks";
import { query, setQuery } from "../../base/router.js";
import { ownNumbers } from "./kept.js";
import { OWN_NUMBERS, randomSeed } from "./paper.js";

/**
 * Puts this browser's set in place of `numbers=own`. It is drawn once for each `id`, since a frame
 * that reloads asks again.
 * @param {string} id @returns {boolean} Whether the address still waits for it.
 */
export function useOwnNumbers(id) {
  const isAwaited = query.value.numbers === OWN_NUMBERS;
  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (!isAwaited) return;
    const numbers = ownNumbers.get(id) ?? randomSeed();
    ownNumbers.set(numbers, id);
    setQuery({ numbers }, { replace: true });
  }, [isAwaited]);
  return isAwaited;
}
