import { query } from "../../base/router.js";
import { t } from "../../locales/index.js";
import { Fold } from "../../ui/Fold.jsx";

/**
 * A folded part of the page. A link opens it with `open=<name>`.
 * @param {{name: string, open?: boolean, children: import("preact").ComponentChildren}} props
 */
export function Section({ name, open, children }) {
  const isLinked = query.value.open?.split(",").includes(name);
  return (
    <div id={`split-${name}`}>
      <Fold
        title={t(`split.${name}.title`)}
        note={t(`split.${name}.note`)}
        open={Boolean(open || isLinked)}
      >
        {children}
      </Fold>
    </div>
  );
}

/** Unfold a section and take the reader to it. @param {string} name */
export function reveal(name) {
  const fold = /** @type {HTMLDetailsElement} */ (
    document.querySelector(`#split-${name} > details`)
  );
  fold.open = true;
  fold.querySelector("summary")?.focus({ preventScroll: true });
  fold.scrollIntoView();
}
