/** The test scores that have been seen. A reload does not unsee them. */
import { isRecord, keeper } from "../../work/keeper.js";

/**
 * @typedef {import("namulab/bridge/sealed").Look} Look Those that release 0.2.0 kept lack `tree`.
 * @typedef {[source: import("../address.js").Source, target: {name: string}]} Test Another share
 *   or seed would seal rows that have been seen, so a test is known by its table and target alone.
 */

const looks = keeper({
  kind: "table",
  part: "looks",
  isWhole: (/** @type {Look[]} */ seen) => seen.every((look) => isRecord(look.scores)),
});

export const looksAreUnreadable = looks.hasUnreadable;

/** @param {Test} test */
const idOf = ([source, { name }]) => JSON.stringify([source, { name }]);

/** Without a fingerprint, a tree is known by its size and its scores. @param {Look} older @param {Look} look */
function isSameTree(older, look) {
  if (older.tree) return older.tree === look.tree;
  const metric = "brier" in older.scores ? "brier" : "rmse";
  return older.leaves === look.leaves && older.scores[metric]?.value === look.scores[metric]?.value;
}

/** One for each tree, the latest last. @param {Test} test */
export function looksAt(test) {
  const id = idOf(test);
  const own = looks.get(id) ?? [];
  // Release 0.2.0 put more of the target into its ids.
  const older = looks.list().filter((kept) => kept.id.startsWith(`${id.slice(0, -2)},`));
  const isNew = (/** @type {Look} */ old) => !own.some((look) => isSameTree(old, look));
  return [...older.flatMap(({ value }) => value).filter(isNew), ...own];
}

/** @param {Test} test @param {Look} look */
export function recordLook(test, look) {
  const seen = looks.get(idOf(test)) ?? [];
  const same = seen.find(({ tree }) => tree === look.tree);
  const scores = { ...same?.scores, ...look.scores };
  looks.set([...seen.filter((other) => other !== same), { ...look, scores }], idOf(test));
}
