/** Answers that wait for a click while the address says `answers=hidden`. */
import { computed } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { query, setQuery } from "../../base/router.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Switch } from "../../ui/Switch.jsx";

/** @import { ComponentChildren } from "preact" */

export const hidesAnswers = computed(() => query.value.answers === "hidden");

export function AnswerSwitch() {
  return (
    <div class="no-print small">
      <Switch
        label={t("learn.hide_answers")}
        checked={hidesAnswers.value}
        onChange={(hide) => setQuery({ answers: hide ? "hidden" : null }, { replace: true })}
      />
    </div>
  );
}

/** @param {{instead?: ComponentChildren, children: ComponentChildren}} props `instead` stands in for the answer meanwhile. */
export function Reveal({ instead, children }) {
  const [isRevealed, setRevealed] = useState(false);
  const place = useRef(/** @type {HTMLDivElement | null} */ (null));
  const hides = hidesAnswers.value;
  useLayoutEffect(() => setRevealed(false), [hides]);

  function reveal() {
    setRevealed(true);
    // The button is about to disappear.
    place.current?.focus({ preventScroll: true });
  }
  return (
    <div class="stack reveal" ref={place} tabIndex={-1}>
      {hides && !isRevealed ? (
        <>
          {instead}
          <div class="no-print">
            <Button onClick={reveal}>{t("learn.reveal")}</Button>
          </div>
        </>
      ) : (
        children
      )}
    </div>
  );
}
