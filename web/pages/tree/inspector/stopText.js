import { t } from "../../../locales/words.js";

/** Why a leaf is one. @param {import("namulab/explain/inspector").Stop} stop @param {boolean} hasClasses */
export function stopText({ reason, limit }, hasClasses) {
  return t(`inspector.stop.${reason === "pure" && !hasClasses ? "constant" : reason}`, { limit });
}
