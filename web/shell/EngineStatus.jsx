import "./EngineStatus.css";
import { useEffect, useState } from "preact/hooks";
import { cancel, engineError, engineState, progress, restart, working } from "../engine/client.js";
import { has, t, word } from "../locales/index.js";
import { Button } from "../ui/Button.jsx";
import { Message } from "../ui/Message.jsx";

// Work shorter than this is over before a bar could be read.
const PATIENCE_MS = 500;

/** Whether `condition` has held for a while. @param {boolean} condition */
function useLasting(condition) {
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    setLasting(false);
    if (!condition) return;
    const timer = setTimeout(() => setLasting(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [condition]);
  return condition && lasting;
}

/** A bar that floats over the page while Python starts or works at length. */
export function EngineProgress() {
  const isLoading = engineState.value === "loading";
  const isSlow = useLasting(engineState.value === "ready" && working.value);
  const { stage, fraction } = ((isLoading || isSlow) && progress.value) || {};
  const label = t(has(`shell.stage.${stage}`) ? `shell.stage.${stage}` : "shell.stage.other");
  return (
    <div role="status" class="no-print">
      {(isLoading || isSlow) && (
        <div class="engine-progress">
          <span>{label}</span>
          <progress
            key={fraction === undefined}
            aria-label={label}
            {...(fraction !== undefined && { value: fraction })}
          />
          {isSlow && (
            <Button small onClick={cancel}>
              {t("common.cancel")}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

export function EngineFailure() {
  if (engineState.value !== "failed") return null;
  return (
    <div class="engine-failure">
      <Message kind="error">
        <h2>{t("shell.failed")}</h2>
        <p>{engineError.value && word(engineError.value)}</p>
        <Button kind="primary" icon="reset" onClick={restart}>
          {t("common.try_again")}
        </Button>
      </Message>
    </div>
  );
}
