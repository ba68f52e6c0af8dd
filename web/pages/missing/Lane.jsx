import "./Lane.css";
import { CountBar } from "../../charts/CountBar.jsx";
import { TreeDrawing } from "../../charts/tree/TreeDrawing.jsx";
import { conditionText } from "../../charts/tree/words.js";
import { t } from "../../locales/index.js";
import { Message } from "../../ui/Message.jsx";
import { Prediction } from "./Prediction.jsx";
import { Reason } from "./Reason.jsx";

/** @import { Target } from "namulab/data/schema" */
/** @import { Journey, Step } from "namulab/explain/journey" */

/** Each level has room for its questions, up to five levels. @param {import("../../charts/tree/types.js").Drawing} drawing */
function outlineHeight({ nodes }) {
  const levels = nodes.reduce((most, { depth }) => Math.max(most, depth), 2);
  return 44 + 40 * Math.min(levels, 5);
}

/** @param {{step: Step}} props */
function Stop({ step }) {
  const isGap = step.reason !== "answered";
  const cell = step.new_level ? t("missing.new_level") : step.cell || t("common.missing");
  const way = step.left === null ? "stop" : step.left ? "left" : "right";
  return (
    <li class={isGap ? "lane-step gap" : "lane-step"} data-reason={step.reason} data-way={way}>
      <p class="lane-question">
        {t("missing.question", { question: conditionText(step.question) })}
      </p>
      <p class="lane-answer">
        <span>{cell}</span> → <b>{t(`missing.way.${isGap ? "sent" : "answered"}.${way}`)}</b>
      </p>
      {isGap && <Reason step={step} />}
    </li>
  );
}

/** @param {{journey: Journey, target: Target}} props */
function Arrival({ journey, target }) {
  return (
    <div class="lane-end">
      <p class="eyebrow">{t(journey.abstained ? "missing.falls_back" : "missing.predicts")}</p>
      <p class="lane-prediction">
        <Prediction target={target} value={journey.prediction} />
      </p>
      {target.classes.length > 0 && <CountBar counts={journey.outcome} />}
      <p class="small muted">{t("missing.training_rows", { count: journey.rows })}</p>
    </div>
  );
}

/** One policy's tree with the row's way through it. @param {{lane: import("namulab/bridge/missing").Lane, target: Target}} props */
export function Lane({ lane: { policy, journey, drawing, refusal }, target }) {
  const name = t(`lab.policy.${policy}`);
  return (
    <section class="lane" data-policy={policy} data-path={journey?.path}>
      <header>
        <h2>{name}</h2>
        {journey && (
          <b class="lane-outcome" aria-hidden="true">
            → <Prediction target={target} value={journey.prediction} />
          </b>
        )}
        <p class="muted">{t(`lab.policy_about.${policy}`)}</p>
      </header>
      {journey && drawing ? (
        <>
          <TreeDrawing
            drawing={drawing}
            form="outline"
            lit={journey.path}
            maxHeight={outlineHeight(drawing)}
          />
          <ol class="lane-steps">
            {journey.steps.map((step, depth) => (
              <Stop key={depth} step={step} />
            ))}
            {journey.unlisted_steps > 0 && (
              <li class="lane-step">
                {t("missing.more_steps", { count: journey.unlisted_steps })}
              </li>
            )}
          </ol>
          <Arrival journey={journey} target={target} />
        </>
      ) : (
        <Message kind="warning" notice={refusal} />
      )}
    </section>
  );
}
