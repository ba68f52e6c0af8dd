import "./Lane.css";
import { percent } from "../../base/format.js";
import { CountBar } from "../../charts/CountBar.jsx";
import { scoreText } from "../../charts/scores.js";
import { TreeDrawing } from "../../charts/tree/TreeDrawing.jsx";
import { answerText, conditionText, predictionText } from "../../charts/tree/words.js";
import { t } from "../../locales/index.js";
import { Message } from "../../ui/Message.jsx";
import { Prediction } from "./Prediction.jsx";
import { Reason } from "./Reason.jsx";

/** @import { Journeys } from "namulab/bridge/missing" */
/** @import { Target } from "namulab/data/schema" */
/** @import { Journey, JourneyStep } from "namulab/explain/journey" */

/** Each level has room for its questions, up to five levels. @param {import("namulab/explain/drawing").Drawing} drawing */
function outlineHeight({ nodes }) {
  const levels = nodes.reduce((most, { depth }) => Math.max(most, depth), 2);
  return 44 + 40 * Math.min(levels, 5);
}

/** @param {JourneyStep} step */
function wayText({ reason, branch, answer, is_yes_no }) {
  if (reason === "abstained" || reason === "shared" || reason === "own_branch") {
    return t(`missing.way.${reason}`);
  }
  const way = is_yes_no ? ["left", "right"][Number(branch)] : "branch";
  return t(`missing.way.${reason === "answered" ? "answered" : "sent"}.${way}`, {
    answer: answer && answerText(answer, 3),
  });
}

/** @param {{step: JourneyStep}} props */
function Stop({ step }) {
  const isGap = step.reason !== "answered";
  const cell = step.new_level ? t("missing.new_level") : step.cell || t("common.missing");
  const question = step.is_yes_no ? conditionText(step.question) : step.question.name;
  return (
    <li class={isGap ? "lane-step gap" : "lane-step"} data-reason={step.reason}>
      {step.share < 1 && (
        <p class="lane-share muted">{t("missing.part_of_row", { share: percent(step.share) })}</p>
      )}
      <p class="lane-question">{t("missing.question", { question })}</p>
      <p class="lane-answer">
        <span>{cell}</span> → <b>{wayText(step)}</b>
      </p>
      {isGap && <Reason step={step} />}
    </li>
  );
}

/** The leaves that a shared row ends in, and what their answers add up to. @param {{journey: Journey, target: Target}} props */
function Blend({ journey: { ends, unlisted_ends, outcome, prediction }, target }) {
  const hasClasses = target.classes.length > 0;
  /** @param {number} figure */
  const write = (figure) => (hasClasses ? percent(figure) : predictionText(target, figure));
  const terms = ends.map(({ share, answer }) => `${percent(share)}\u00a0×\u00a0${write(answer)}`);
  const sum = [...terms, ...(unlisted_ends > 0 ? ["…"] : [])].join(" + ");
  return (
    <p class="small muted lane-blend">
      {t(hasClasses ? "missing.blend.classes" : "missing.blend.numbers", {
        count: ends.length + unlisted_ends,
        label: predictionText(target, prediction),
      })}{" "}
      {sum} = <b>{write(outcome[hasClasses ? prediction : 0])}</b>
    </p>
  );
}

/** @param {{journey: Journey, target: Target}} props */
function Arrival({ journey, target }) {
  const { rows, ends } = journey;
  return (
    <div class="lane-end">
      <p class="eyebrow">{t(journey.abstained ? "missing.falls_back" : "missing.predicts")}</p>
      <p class="lane-prediction">
        <Prediction target={target} value={journey.prediction} />
      </p>
      {target.classes.length > 0 && <CountBar counts={journey.outcome} />}
      {ends.length > 1 ? (
        <Blend journey={journey} target={target} />
      ) : (
        <p class="small muted">
          {t(rows > 0 ? "missing.training_rows" : "missing.empty_leaf", { count: rows })}
        </p>
      )}
    </div>
  );
}

/** One policy's tree with the row's way through it. @param {{lane: Journeys["lanes"][number], data: Journeys}} props */
export function Lane({ lane: { policy, journey, drawing, score, refusal }, data }) {
  const { target, metric, held_out_rows } = data;
  return (
    <section class="lane" data-policy={policy} data-path={journey?.path}>
      <header>
        <h2>{t(`lab.policy.${policy}`)}</h2>
        {journey && (
          <b class="lane-outcome" aria-hidden="true">
            → <Prediction target={target} value={journey.prediction} />
          </b>
        )}
        <p class="muted">
          {t(data.method === "chaid" ? "missing.chaid_about" : `lab.policy_about.${policy}`)}
        </p>
        {score !== null && (
          <p class="lane-score">
            {t("missing.score", { metric: t(`metrics.${metric}`), count: held_out_rows })}{" "}
            <b>{scoreText(metric, score)}</b>
          </p>
        )}
      </header>
      {journey && drawing ? (
        <>
          <TreeDrawing
            drawing={drawing}
            form="outline"
            lit={journey.ends.map(({ path }) => path)}
            maxHeight={outlineHeight(drawing)}
          />
          <ol class="lane-steps">
            {journey.steps.map((step, place) => (
              <Stop key={place} step={step} />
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
