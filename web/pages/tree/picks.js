import { lab, updateLab } from "../../lab/state.js";

/** @typedef {import("namulab/bridge/picks").WrittenPick} Pick */

/** The picks that still mean the same rows once the node at `path` changes. @param {string} path */
function picksOutside(path) {
  return lab.peek().picks.filter((pick) => !pick.path.startsWith(path));
}

/** @param {Pick} pick */
export function makePick(pick) {
  updateLab({ picks: [...picksOutside(pick.path), pick] });
  // On a narrow screen the tree is far above the button that changed it.
  document.querySelector(".tree-stage")?.scrollIntoView({ block: "nearest" });
}

/** Leave the node at `path`, and all below it, to CART. @param {string} path */
export function undoPicks(path) {
  updateLab({ picks: picksOutside(path) });
}
