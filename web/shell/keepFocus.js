/** When the control in focus is removed or disabled, the focus moves to what stood around it. */

/** The element in focus, then its ancestors. @type {EventTarget[]} */
let around = [];

function recover() {
  const [held, ...ancestors] = around;
  if (!(held instanceof Element) || (held.isConnected && !held.matches(":disabled"))) return;
  around = [];
  if (![held, document.body].some((element) => element === document.activeElement)) return;
  const heir = ancestors.find(
    (element) => element instanceof HTMLElement && element.offsetHeight > 0,
  );
  if (!(heir instanceof HTMLElement) || heir === document.body) return;
  if (!heir.hasAttribute("tabindex")) {
    heir.tabIndex = -1;
    heir.addEventListener("blur", () => heir.removeAttribute("tabindex"), { once: true });
  }
  heir.focus({ preventScroll: true });
}

export function keepFocus() {
  document.addEventListener("focusin", (event) => {
    around = event.composedPath();
  });
  new MutationObserver(recover).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled"],
  });
}
