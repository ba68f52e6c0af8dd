import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales/index.js";

/**
 * A new page starts at its top, for the eye and for the keyboard, as a new document would.
 * @template {HTMLElement} T
 * @param {string} key Tells one page from another.
 * @param {string} [title]
 * @returns A ref for the element that is to take the focus.
 */
export function usePageStart(key, title) {
  const fullTitle = title ? `${title} · ${t("shell.name")}` : t("shell.name");
  useEffect(() => {
    document.title = fullTitle;
  }, [fullTitle]);

  const element = useRef(/** @type {T | null} */ (null));
  const previous = useRef(key);
  useLayoutEffect(() => {
    if (previous.current === key) return;
    previous.current = key;
    scrollTo(0, 0);
    element.current?.focus({ preventScroll: true });
  }, [key]);
  return element;
}
