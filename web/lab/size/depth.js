/** The tree that the Prune page starts from. The opening depth leaves nothing to prune, so it is lifted. */

import { query, setQuery } from "../../base/router.js";
import { t } from "../../locales/index.js";
import { defaultsOf } from "../address.js";
import { setDepth } from "../settings/DepthSlider.jsx";
import { lab } from "../state.js";

/** Only CART opens with a limit, so under another method any limit was chosen. @param {number | null | undefined} depth */
const isOpening = (depth) => depth !== null && depth === defaultsOf(lab.value.settings).max_depth;

/** The shared lab, with the depth limit that this page goes by. */
export function labToPrune() {
  const { settings } = lab.value;
  const isLifted = isOpening(settings.max_depth) && !query.value.keep_depth;
  return isLifted ? { ...lab.value, settings: { ...settings, max_depth: null } } : lab.value;
}

/** @returns {import("../settings/DepthSlider.jsx").DepthChoice} */
export function depthChoice() {
  const depth = labToPrune().settings.max_depth;
  return {
    depth,
    hint: t("prune.depth_hint"),
    onChange(chosen) {
      setDepth(chosen);
      setQuery({ keep_depth: isOpening(chosen) ? 1 : null }, { replace: true });
    },
  };
}
