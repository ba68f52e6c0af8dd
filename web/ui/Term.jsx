import "./Term.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { href } from "../base/router.js";
import { language, t } from "../locales/index.js";
import { Meaning } from "./Meaning.jsx";
import { lookUp } from "./terms.js";

const MARGIN = 8;

/** Put a card under its word, or over it where there is no room. @param {HTMLElement} card @param {HTMLElement} word */
function place(card, word) {
  const { left, top, bottom } = word.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const above = top - card.offsetHeight - MARGIN;
  const fitsBelow = bottom + card.offsetHeight + 2 * MARGIN <= clientHeight;
  card.style.top = `${fitsBelow || above < 0 ? bottom + MARGIN : above}px`;
  card.style.left = `${Math.max(MARGIN, Math.min(left, clientWidth - card.offsetWidth - MARGIN))}px`;
}

/** @param {{id: string, word: HTMLElement, onClose: () => void}} props */
function Card({ id, word, onClose }) {
  const card = useRef(/** @type {HTMLSpanElement | null} */ (null));
  // Undefined while it is on its way, and null if it could not be had.
  const [entry, setEntry] = useState(
    /** @type {import("./terms.js").Entry | null | undefined} */ (undefined),
  );
  useEffect(() => {
    lookUp(id, language.value).then(
      (found) => setEntry(found ?? null),
      () => setEntry(null),
    );
  }, [id, language.value]);

  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (card.current);
    const shown = new AbortController();
    const options = { capture: true, signal: shown.signal };
    const follow = () => place(element, word);
    /** @param {Event} event */
    const leave = ({ target }) => {
      if (![element, word].some((part) => part.contains(/** @type {Node} */ (target)))) onClose();
    };
    /** @param {KeyboardEvent} event */
    const dismiss = (event) => {
      if (event.key !== "Escape") return;
      // A dialog or a panel around the word stays open.
      event.preventDefault();
      event.stopPropagation();
      word.focus({ preventScroll: true });
      onClose();
    };
    // The top layer is above every panel that would clip the card.
    element.showPopover?.();
    follow();
    const resizing = new ResizeObserver(follow);
    resizing.observe(element);
    for (const event of ["scroll", "resize"]) addEventListener(event, follow, options);
    for (const event of ["pointerdown", "focusin"])
      document.addEventListener(event, leave, options);
    addEventListener("keydown", dismiss, options);
    return () => {
      shown.abort();
      resizing.disconnect();
    };
  }, []);

  return (
    <span ref={card} popover="manual" class="term-card no-print" role="status">
      {entry && (
        <>
          <strong>{entry.name}</strong>
          <Meaning entry={entry} />
        </>
      )}
      {entry === null && <span>{t("term.unloaded")}</span>}
      <a class="small" href={href("learn", { lesson: "glossary", term: id })}>
        {t("term.glossary")}
      </a>
    </span>
  );
}

/**
 * A word that opens its meaning in place. It may not stand inside a button, a link or a summary.
 * @param {{id: string, children: import("preact").ComponentChildren}} props `id` is that of a row in web/lessons/en/glossary.md.
 */
export function Term({ id, children }) {
  const [word, setWord] = useState(/** @type {HTMLElement | null} */ (null));
  /** @param {Event & {currentTarget: HTMLElement}} event */
  function toggle(event) {
    // Inside a label, a click would work the label's control too.
    event.preventDefault();
    setWord(word ? null : event.currentTarget);
  }
  return (
    <>
      {/* biome-ignore lint/a11y/useSemanticElements: a button cannot wrap with the sentence around it. */}
      <span
        class="term"
        role="button"
        tabIndex={0}
        aria-expanded={word !== null}
        onClick={toggle}
        onKeyDown={(event) => ["Enter", " "].includes(event.key) && toggle(event)}
      >
        {children}
      </span>
      {word && <Card id={id} word={word} onClose={() => setWord(null)} />}
    </>
  );
}
