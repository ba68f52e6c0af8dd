import { useRef } from "preact/hooks";
import { query, setQuery } from "../../base/router.js";
import { t } from "../../locales/index.js";
import { Fold } from "../../ui/Fold.jsx";
import { isOpening } from "./input.js";

/** @param {"open" | "shut"} key */
const listed = (key) => query.value[key]?.split(",") ?? [];

/** A fold's state, in the address: `open=` and `shut=` list the folds that are not as usual. @param {string} name */
export function linkedFold(name, isUsuallyOpen = false) {
  /** @param {"open" | "shut"} key @param {boolean} isListed */
  const list = (key, isListed) =>
    [...listed(key).filter((other) => other !== name), ...(isListed ? [name] : [])].join() || null;
  return {
    open: listed("open").includes(name) || (isUsuallyOpen && !listed("shut").includes(name)),
    /** @param {boolean} isOpen */
    onToggle(isOpen) {
      const shut = list("shut", !isOpen && isUsuallyOpen);
      setQuery({ open: list("open", isOpen), shut }, { replace: true });
    },
  };
}

/** A folded part of the page. @param {{name: string, open?: boolean, children: import("preact").ComponentChildren}} props */
export function Section({ name, open, children }) {
  return (
    <div id={`split-${name}`}>
      <Fold
        title={t(`split.${name}.title`)}
        note={t(`split.${name}.note`)}
        {...linkedFold(name, open)}
      >
        <div class="presentable">{children}</div>
      </Fold>
    </div>
  );
}

/** The opening example keeps these sections in one fold, which is open if a link names any. @param {{children: import("preact").ComponentChildren}} props */
export function Further({ children }) {
  const isLinked = useRef(false);
  isLinked.current ||= listed("open").some((name) => !["arithmetic", "more"].includes(name));
  if (!isOpening.value) return <>{children}</>;
  return (
    <div class="split-further">
      <Fold
        title={t("split.more.title")}
        note={t("split.more.note")}
        {...linkedFold("more", isLinked.current)}
      >
        {children}
      </Fold>
    </div>
  );
}

/** Unfold a section and take the reader to it. @param {string} name */
export function reveal(name) {
  linkedFold(name).onToggle(true);
  const summary = /** @type {HTMLElement} */ (document.querySelector(`#split-${name} summary`));
  summary.focus({ preventScroll: true });
  summary.scrollIntoView();
}
