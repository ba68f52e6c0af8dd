import "./Page.css";
import { useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { isOpening, refused } from "../../lab/data/arrivals.js";
import { TableArrivals } from "../../lab/data/TableArrivals.jsx";
import { tableName } from "../../lab/files.js";
import { secondFile } from "../../lab/heldFiles.js";
import { t } from "../../locales/index.js";
import { Icon } from "../../ui/Icon.jsx";
import { Message } from "../../ui/Message.jsx";
import { usePageStart } from "../../ui/usePageStart.js";
import { GrowStep } from "./GrowStep.jsx";
import { OpenStep } from "./OpenStep.jsx";
import { PredictStep } from "./PredictStep.jsx";
import { SizeStep } from "./SizeStep.jsx";
import { begin, goTo, STEPS, step } from "./steps.js";
import { TargetStep } from "./TargetStep.jsx";

const VIEWS = {
  open: OpenStep,
  target: TargetStep,
  grow: GrowStep,
  size: SizeStep,
  predict: PredictStep,
};

/** A step that is done leads back to itself. Those to come are reached by deciding this one. */
function Trail() {
  const now = STEPS.indexOf(step.value);
  return (
    <ol class="start-trail no-print" aria-label={t("start.steps")}>
      {STEPS.map((name, place) => {
        const content = (
          <>
            <span class="start-number">{place < now ? <Icon name="check" /> : place + 1}</span>
            <span class="start-name">{t(`start.${name}.name`)}</span>
          </>
        );
        return (
          <li key={name} aria-current={place === now ? "step" : undefined}>
            {place < now ? (
              <button type="button" class="waypoint" onClick={() => goTo(name)}>
                {content}
              </button>
            ) : (
              <div class="waypoint">{content}</div>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** A table that is picked, dropped or pasted leads to the question about it, from any step. */
function useArrivalsLeadOn() {
  const wasOpening = useRef(false);
  useSignalEffect(() => {
    if (wasOpening.current && !isOpening.value && !refused.peek()) begin();
    wasOpening.current = isOpening.value;
  });
}

export default function StartPage() {
  useArrivalsLeadOn();
  const View = VIEWS[step.value];
  /** @type {import("preact").RefObject<HTMLDivElement | null>} */
  const body = usePageStart(step.value, `${t(`start.${step.value}.name`)} · ${t("start.title")}`);
  return (
    <div class="page start">
      <div class="start-head">
        <div>
          <h1>{t("start.title")}</h1>
          {step.value !== "open" && <p class="muted small">{tableName()}</p>}
        </div>
        <Trail />
      </div>
      <div ref={body} class="stack start-body" tabIndex={-1}>
        <TableArrivals />
        {secondFile.file && step.value !== "predict" && (
          <Message>{t("start.waiting", secondFile.file)}</Message>
        )}
        <View />
      </div>
    </div>
  );
}
