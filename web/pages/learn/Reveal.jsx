/** Answers that wait for a click: always those of questions, and figures' too under `answers=hidden`. */
import { computed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { query, setQuery } from "../../base/router.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Switch } from "../../ui/Switch.jsx";
import { useChoice } from "./useChoice.js";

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

/**
 * @param {{instead?: ComponentChildren, question?: string, children: ComponentChildren}} props
 *   `instead` stands in for the answer meanwhile. `question` names a question, whose answer starts hidden.
 */
export function Reveal({ instead, question, children }) {
  const hides = hidesAnswers.value;
  // The setting under which it was revealed, so that turning the switch hides it again.
  const [revealedUnder, setRevealedUnder] = useChoice(
    `revealed ${question ?? ""}`,
    /** @type {boolean | null} */ (null),
  );
  useLayoutEffect(() => {
    if (revealedUnder === !hides) setRevealedUnder(null);
  }, [hides]);
  const place = useRef(/** @type {HTMLDivElement | null} */ (null));

  function reveal() {
    setRevealedUnder(hides);
    // The button is about to disappear.
    place.current?.focus({ preventScroll: true });
  }
  return (
    <div class="stack reveal" ref={place} tabIndex={-1}>
      {(hides || question) && revealedUnder !== hides ? (
        <>
          {instead}
          <div class="no-print">
            <Button small={Boolean(question)} onClick={reveal}>
              {t("learn.reveal")}
            </Button>
          </div>
          {!hides && <div class="print-only">{children}</div>}
        </>
      ) : (
        children
      )}
    </div>
  );
}
