/** For a control that is about to disappear, and would take the keyboard's place with it. */
export function focusPage() {
  document.querySelector("main")?.focus({ preventScroll: true });
}
