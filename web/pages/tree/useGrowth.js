import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useLabRequest } from "../../lab/useLabRequest.js";

/** @import { Drawing, DrawnNode } from "../../charts/tree/types.js" */

const STEP_MS = 1400;

/**
 * Replays the growth over the finished drawing, so that nodes keep their places.
 * @param {Drawing} drawing @param {(change: Partial<import("./useView.js").View>) => void} onChange
 */
export function useGrowth(drawing, onChange) {
  const [isOn, setOn] = useState(false);
  const [isPlaying, setPlaying] = useState(false);
  const [wanted, setMade] = useState(0);
  const { data, error, retry } = useLabRequest("tree.growth", isOn ? {} : null);
  const steps = data?.steps ?? [];
  const made = Math.min(wanted, steps.length);
  const latest = isOn ? steps[made - 1]?.path : undefined;

  useEffect(() => {
    if (!isPlaying || !data) return;
    if (made === steps.length) return setPlaying(false);
    const timer = setTimeout(() => setMade(made + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, made, data]);

  useLayoutEffect(() => {
    if (latest === undefined) return onChange({ revealed: null });
    const isDrawn = drawing.nodes.some(({ path, folded }) => path === latest && !folded);
    onChange(isDrawn ? { selected: latest } : { selected: latest, revealed: `${latest}L` });
  }, [latest]);

  const split = new Set(steps.slice(0, made).map(({ path }) => path));
  return {
    isOn,
    isPlaying,
    data,
    error,
    retry,
    made,
    isUngrown: isOn
      ? (/** @type {DrawnNode} */ { path, depth }) =>
          depth > 0 && !split.has(path.slice(0, depth - 1))
      : undefined,
    toggle() {
      setOn(!isOn);
      setPlaying(!isOn && !matchMedia("(prefers-reduced-motion: reduce)").matches);
      setMade(0);
      if (!isOn) onChange({ selected: "", top: "", folds: {} });
    },
    togglePlaying() {
      if (made === steps.length) setMade(0);
      setPlaying(!isPlaying);
    },
    /** @param {number} count */
    goTo(count) {
      setPlaying(false);
      setMade(count);
    },
  };
}
