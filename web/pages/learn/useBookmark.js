import { useEffect, useRef } from "preact/hooks";

/** The lesson that was last left by a link in its text, and which of its blocks held the link. */
let bookmark = { lesson: "", block: 0 };

/**
 * Brings a reader back to their place after a visit to the glossary or the lab. The browser cannot:
 * it restores a height, and the figures above have yet to be drawn.
 * @param {string} lesson @param {boolean} hasText
 */
export function useBookmark(lesson, hasText) {
  const article = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    const element = article.current;
    if (!element || !hasText) return;
    const block = bookmark.lesson === lesson && element.children[bookmark.block];
    if (block instanceof HTMLElement) {
      block.scrollIntoView();
      // The Tab key is to go on from here too.
      block.tabIndex = -1;
      block.focus({ preventScroll: true });
    }
    bookmark = { lesson: "", block: 0 };

    /** @param {MouseEvent} event */
    const note = ({ target }) => {
      const link = target instanceof Element && target.closest("a");
      if (!link || link.closest("nav")) return;
      bookmark = { lesson, block: [...element.children].findIndex((each) => each.contains(link)) };
    };
    element.addEventListener("click", note);
    return () => element.removeEventListener("click", note);
  }, [lesson, hasText]);
  return article;
}
