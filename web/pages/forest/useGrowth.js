import { useEffect, useRef, useState } from "preact/hooks";
import { useLabRequest } from "../../lab/useLabRequest.js";
import { ensembleLab, recipe } from "./recipe.js";

/**
 * Grows an ensemble a step at a time, so that the page draws between the steps and can stop.
 * `growth` is null until there is a reply about this very ensemble.
 * @param {Partial<typeof recipe.value> | null} [changed] Null grows nothing.
 * @param {number} [slot] Python keeps one ensemble for each.
 */
export function useGrowth(changed = {}, slot = 0) {
  const lab = changed && ensembleLab(changed);
  const answer = useLabRequest("forest.grow", lab && { lab, slot });
  const key = JSON.stringify({ ...lab, settings: { ...lab?.settings, n_estimators: 0 } });
  const answered = useRef("");
  if (!answer.busy && !answer.error) answered.current = key;
  const growth = answered.current === key ? answer.data : null;

  const [stopped, setStopped] = useState("");
  const isWhole = growth !== null && (growth.grown >= recipe.value.trees || growth.stop !== null);
  const isGrowing = !isWhole && stopped !== key && !answer.error;
  useEffect(() => {
    if (isGrowing && growth && !answer.busy) answer.retry();
  }, [isGrowing, growth, answer.busy]);

  return {
    growth,
    isGrowing,
    isWhole,
    error: answer.error,
    retry: answer.retry,
    toggle: () => setStopped(isGrowing ? key : ""),
  };
}
