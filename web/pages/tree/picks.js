import { lab, updateLab } from "../../lab/state.js";

/** @typedef {import("namulab/bridge/picks").WrittenPick} Pick */

/** The picks that still mean the same rows once the node at `path` changes. @param {string} path */
function picksOutside(path) {
  return lab.peek().picks.filter((pick) => !pick.path.startsWith(path));
}

/** @param {Pick} pick */
export function makePick(pick) {
  updateLab({ picks: [...picksOutside(pick.path), pick] });
}

/** Leave the node at `path`, and all below it, to CART. @param {string} path */
export function undoPicks(path) {
  updateLab({ picks: picksOutside(path) });
}
