/**
 * For `onClickCapture`. A card's buttons change under the pointer, so the second click of a double
 * click would skip another question or give a solution away.
 * @param {MouseEvent} event
 */
export function singleClicks(event) {
  if (event.detail > 1 && event.target instanceof Element && event.target.closest("a, button")) {
    event.preventDefault();
    event.stopPropagation();
  }
}
