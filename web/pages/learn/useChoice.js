import { untracked } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { keeper } from "../../work/keeper.js";

// The next class, in a new tab, finds the figures as they were written.
const choices = keeper({
  kind: "lesson",
  part: "choice",
  lasts: "tab",
  isWhole: (/** @type {unknown} */ _) => true,
});

/** Names the lesson, and the figure or question, that the choices inside it belong to. */
export const Scope = createContext("");

/**
 * `useState` for what the reader sets in a lesson, which outlasts a reload or a visit elsewhere.
 * @template T @param {string} name Unique within its scope. @param {T} initial It must be JSON.
 * @returns {[T, (value: T) => void]}
 */
export function useChoice(name, initial) {
  const id = `${useContext(Scope)} ${name}`;
  const [value, setValue] = useState(
    () => /** @type {T} */ (untracked(() => choices.get(id)) ?? initial),
  );
  /** @param {T} chosen */
  function choose(chosen) {
    setValue(chosen);
    choices.set(chosen, id);
  }
  return [value, choose];
}
