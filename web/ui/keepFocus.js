/** A control that removes or disables itself when pressed hands the focus to its neighbour. */

const CONTROLS = ":is(a[href], button, input, select, textarea, summary, [tabindex='0'])";

/** Those that Tab can reach: under a modal dialog, only its own. */
function reachable() {
  const scope = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document;
  const controls = /** @type {HTMLElement[]} */ ([...scope.querySelectorAll(CONTROLS)]);
  return controls.filter((each) => each.tabIndex >= 0 && !isLost(each));
}

/** @param {Element} control */
const isLost = (control) => control.matches(":disabled") || control.getClientRects().length === 0;

/**
 * What has taken its place, or else the control before it.
 * @param {HTMLElement[]} earlier The controls that stood before it.
 */
function successor(earlier) {
  const now = reachable();
  const before = earlier.findLast((each) => now.includes(each));
  const next = now[before ? now.indexOf(before) + 1 : 0];
  return next ?? before;
}

/** @type {MutationObserver | undefined} */
let watcher;

/** @param {KeyboardEvent} event */
function watchPressed({ key, target }) {
  if (!(target instanceof HTMLElement)) return;
  if (key !== "Enter" && !(key === " " && target.matches("button"))) return;
  // Following a link starts a page, which places the focus itself.
  if (!target.matches("button, input")) return;
  const all = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(CONTROLS)]);
  const earlier = all.slice(0, all.indexOf(target));
  watcher?.disconnect();
  watcher = new MutationObserver(() => {
    if (target.isConnected && !target.matches(":disabled")) return;
    watcher?.disconnect();
    const { activeElement, body } = document;
    if (activeElement === body || activeElement === target) successor(earlier)?.focus();
  });
  watcher.observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled"] });
}

export function keepFocus() {
  addEventListener("keydown", watchPressed, true);
  addEventListener("pointerdown", () => watcher?.disconnect(), true);
}
