import { fileError } from "../../lab/files.js";
import { LabMessages, TableUnavailable } from "../../lab/LabMessages.jsx";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { goTo, STEPS, step } from "./steps.js";

/** @import { ComponentChildren } from "preact" */

/**
 * @typedef {object} StepProps
 * @property {ComponentChildren} children The step's one decision.
 * @property {ComponentChildren} [picture] What comes of it, beside it.
 * @property {{error: import("../../engine/errors.js").Failure | null, retry: () => void}} [answer] Of its main request.
 * @property {{label: string, disabled?: boolean, onClick?: () => void}} [next] `onClick` does what it must before the next step.
 */

/** A step's question, its decision, its picture, and the way on. @param {StepProps} props */
export function StepFrame({ children, picture, answer, next }) {
  const place = STEPS.indexOf(step.value);
  const isLost = place > 0 && fileError.value;
  function goOn() {
    goTo(STEPS[place + 1]);
    next?.onClick?.();
  }
  return (
    <div class="stack">
      <LabMessages error={isLost ? null : answer?.error} retry={answer?.retry} hasPicture={false} />
      {isLost ? (
        <TableUnavailable reason={isLost} />
      ) : (
        <div class={picture ? "start-step with-picture" : "start-step"}>
          <div class="stack start-decision">
            <div class="stack tight">
              <h2>{t(`start.${step.value}.question`)}</h2>
              <p class="muted">{t(`start.${step.value}.why`)}</p>
            </div>
            {children}
          </div>
          {picture && <div class="stack start-picture">{picture}</div>}
          <div class="row start-moves no-print">
            {place > 0 && (
              <Button icon="back" onClick={() => goTo(STEPS[place - 1])}>
                {t("start.back")}
              </Button>
            )}
            {next && (
              <Button kind="primary" icon="forward" disabled={next.disabled} onClick={goOn}>
                {next.label}
              </Button>
            )}
          </div>
        </div>
      )}
    </div>
  );
}
