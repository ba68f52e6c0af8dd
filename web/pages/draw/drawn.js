/** The page's choices. The address holds those in view, and the keeper those of other planes. */
import { useLayoutEffect } from "preact/hooks";
import { embedded, query, route, setQuery } from "../../base/router.js";
import { idOf } from "../../lab/keeping/choices.js";
import { lab, labNames, tableBoundKeys } from "../../lab/state.js";
import { isText, keeper } from "../../work/keeper.js";

for (const key of ["x", "y", "cuts", "compare"]) tableBoundKeys.add(key);

const onTables = keeper({ kind: "table", part: "cuts", isWhole: isText });
const placed = keeper({ kind: "typed", part: "plane", isWhole: isText });

export const isPlacing = () => "points" in query.value;

/** Where the cuts of the plane in view are kept. */
function shelf() {
  const { x = "", y = "" } = query.value;
  return isPlacing()
    ? { part: placed, id: "cuts" }
    : { part: onTables, id: JSON.stringify([idOf(lab.value.source), x, y]) };
}

function cutsText() {
  const { part, id } = shelf();
  return query.value.cuts ?? (embedded.value ? "" : (part.get(id) ?? ""));
}

/** Back undoes a change, but not each step of a move. @param {string} cuts */
export function setCuts(cuts, isMoving = false) {
  const { part, id } = shelf();
  // The entry that Back returns to must say that it had no cuts.
  setQuery({ cuts: cutsText() }, { replace: true });
  setQuery({ cuts }, { replace: isMoving });
  part.set(cuts, id);
}

/** @param {string} points */
export function setPoints(points) {
  placed.set(points, "points");
  setQuery({ points }, { replace: true });
}

/** Back brings the points and their cuts again. */
export function clearPlane() {
  placed.forgetAll();
  setQuery({ points: "", cuts: null, compare: null });
}

/** @param {boolean} places */
export function switchPlane(places) {
  setQuery({ points: places ? (placed.get("points") ?? "") : null, cuts: null, compare: null });
}

/** Cuts that come back from the keeper enter the address, so that a copied link has them. */
export function useLinkedCuts() {
  const cuts = cutsText();
  useLayoutEffect(() => {
    if (cuts && route.value === "draw") setQuery({ cuts }, { replace: true });
  }, [cuts, query.value]);
  return cuts;
}

/** Cuts mean nothing without their columns, so the address names those that Python chose. @param {import("./Board.jsx").Reply | null} board */
export function useLinkedColumns(board) {
  useLayoutEffect(() => {
    if (!board || route.value !== "draw") return;
    const { x: across, y: up } = board.yours.regions;
    const [x, y] = labNames.value.own([across.feature.name, up.feature.name]);
    const linked = labNames.value.own([query.value.x ?? x, query.value.y ?? y]);
    const areOthers = linked[0] !== x || linked[1] !== y;
    setQuery({ x, y, ...(areOthers && { cuts: null }) }, { replace: true });
  }, [board]);
}
