/** The tree that the Prune page starts from. The opening depth leaves nothing to prune, so it is lifted. */

import { query, setQuery } from "../../base/router.js";
import { DEFAULT_SETTINGS } from "../../lab/address.js";
import { setDepth } from "../../lab/settings/DepthSlider.jsx";
import { lab } from "../../lab/state.js";
import { t } from "../../locales/index.js";

const OPENING_DEPTH = DEFAULT_SETTINGS.max_depth;

/** Which tree is pruned. @param {import("namulab/explain/pruning").DrawnPath} path */
export function startText({ is_limited, leaves }) {
  return t(is_limited ? "prune.depth.limited" : "prune.depth.in_full", { count: leaves[0] });
}

/** The shared lab, with the depth limit that this page goes by. */
export function labToPrune() {
  const { settings } = lab.value;
  const isLifted = settings.max_depth === OPENING_DEPTH && !query.value.keep_depth;
  return isLifted ? { ...lab.value, settings: { ...settings, max_depth: null } } : lab.value;
}

/** @param {import("namulab/explain/pruning").DrawnPath} [path] @returns {import("../../lab/settings/DepthSlider.jsx").DepthChoice} */
export function depthChoice(path) {
  const depth = labToPrune().settings.max_depth;
  return {
    depth,
    hint: path && startText(path),
    onChange(chosen) {
      setDepth(chosen);
      setQuery({ keep_depth: chosen === OPENING_DEPTH ? 1 : null }, { replace: true });
    },
  };
}
