/** Reduced-error, pessimistic and error-based pruning, a decision at a time. */
import "../../lab/size/size.css";
import "./tables.css";
import { count } from "../../base/format.js";
import { scoreText } from "../../charts/scores.js";
import { TreeDrawing } from "../../charts/tree/TreeDrawing.jsx";
import { t } from "../../locales/index.js";
import { Answered } from "../../ui/Answered.jsx";
import { Button } from "../../ui/Button.jsx";
import { NumberField } from "../../ui/NumberField.jsx";
import { Select } from "../../ui/Select.jsx";
import { Stat } from "../../ui/Stat.jsx";
import { Decision } from "./Decision.jsx";

/** @import { Stepping } from "namulab/bridge/error_pruning" */
/** @typedef {Omit<import("namulab/requests").Params<"error_pruning.step">, "lab">} Choice */

const WAYS = /** @type {const} */ (["reduced_error", "pessimistic", "error_based"]);
const SET_ASIDE = /** @type {const} */ (["third", "held_out"]);

/** What an address asks for. Python checks the numbers. @param {Record<string, string>} address @returns {Choice} */
export function choiceIn({ way, decided, penalty, cf, aside }) {
  /** @param {string} [text] */
  const number = (text) => (text && Number.isFinite(Number(text)) ? Number(text) : undefined);
  return {
    way: WAYS.find((each) => each === way),
    decided: Number.parseInt(decided, 10) || 0,
    penalty: number(penalty),
    cf: number(cf),
    aside: SET_ASIDE.find((each) => each === aside),
  };
}

/** The tree as the decisions so far have left it, with the next one ringed. @param {{stepping: Stepping, maxHeight?: number} & Pick<PanelProps, "choice" | "onChoose">} props */
export function SteppedTree({ stepping, choice, onChoose, maxHeight = 380 }) {
  const { drawing, decision, metric, training, held_out, way, aside } = stepping;
  const name = t(`metrics.${metric}`);
  return (
    <div class="stack tight stepped-tree">
      <Steps
        decided={Math.min(choice.decided ?? 0, stepping.count)}
        stepping={stepping}
        onStep={(decided) => onChoose({ decided })}
      />
      <div class="size-scores">
        <Stat
          label={t("prune.leaves")}
          value={count(drawing.n_leaves)}
          note={t("prune.ways.at_first", { leaves: count(stepping.leaves_at_first) })}
        />
        <Stat
          label={t("prune.rows.training", { count: training.rows })}
          value={scoreText(metric, training.score)}
          note={name}
        />
        {held_out && (
          <Stat
            label={t("prune.rows.held_out", { count: held_out.rows })}
            value={<mark>{scoreText(metric, held_out.score)}</mark>}
            note={t("prune.not_used")}
          />
        )}
        {way === "reduced_error" && (
          <p class="size-verdict">
            {t(`prune.ways.set_aside.${aside}`, { count: stepping.judging_rows })}{" "}
            {stepping.without_picks && t("prune.ways.without_picks")}
          </p>
        )}
      </div>
      <TreeDrawing
        drawing={drawing}
        lit={decision?.path}
        selected={decision?.path}
        maxHeight={maxHeight}
        hasKey
        savable
      />
    </div>
  );
}

/**
 * @typedef {object} PanelProps
 * @property {import("../../engine/useRequest.js").Answer<Stepping>} answer
 * @property {Choice} choice
 * @property {(change: Choice) => void} onChoose
 * @property {boolean} [hasTreeBeside] The page draws the tree, where there is room for that.
 */

/** @param {PanelProps} props */
export function ErrorPruning({ answer, choice, onChoose, hasTreeBeside }) {
  const { data } = answer;
  const way = choice.way ?? data?.way ?? WAYS[0];
  /** Other numbers make other decisions, so they start again. @param {Choice} change */
  const restart = (change) => onChoose({ ...change, decided: 0 });
  return (
    <div class="stack error-pruning">
      <div class="way-controls no-print">
        <Select
          label={t("prune.ways.way")}
          value={way}
          options={WAYS.map((value) => ({ value, label: t(`prune.ways.name.${value}`) }))}
          onChange={(chosen) => restart({ way: chosen })}
        />
        {way === "reduced_error" && data?.has_held_out && (
          <Select
            label={t("prune.ways.aside")}
            value={choice.aside ?? data.aside}
            options={SET_ASIDE.map((value) => ({ value, label: t(`prune.ways.aside_${value}`) }))}
            onChange={(aside) => restart({ aside })}
          />
        )}
        {way === "pessimistic" && (
          <NumberField
            label={t("prune.ways.penalty")}
            value={choice.penalty ?? data?.penalty}
            min={0}
            onChange={(penalty) => restart({ penalty })}
          />
        )}
        {way === "error_based" && (
          <NumberField
            label={t("prune.ways.confidence")}
            value={choice.cf ?? data?.confidence}
            min={0}
            max={0.5}
            onChange={(cf) => restart({ cf })}
          />
        )}
      </div>
      <p>{t(`prune.ways.about.${way}`)}</p>
      <Answered answer={answer} height={320}>
        {(stepping) => (
          <div class="columns" style={{ "--column": "20rem" }}>
            <div class={hasTreeBeside ? "unless-beside" : undefined}>
              <SteppedTree
                stepping={stepping}
                choice={choice}
                onChoose={onChoose}
                maxHeight={320}
              />
            </div>
            {stepping.decision ? (
              <Decision decision={stepping.decision} stepping={stepping} />
            ) : (
              <p aria-live="polite">
                {t(stepping.count ? "prune.ways.done" : "prune.ways.nothing", {
                  before: count(stepping.leaves_at_first),
                  after: count(stepping.drawing.n_leaves),
                })}
              </p>
            )}
          </div>
        )}
      </Answered>
    </div>
  );
}

/** `decided` runs ahead of the reply, so that quick presses add up. @param {{decided: number, stepping: Stepping, onStep: (decided: number) => void}} props */
function Steps({ decided, stepping: { count: all, next_change }, onStep }) {
  const isDone = decided >= all;
  return (
    <div class="row decision-steps no-print">
      <Button
        small
        icon="previous"
        label={t("prune.ways.back")}
        disabled={decided <= 0}
        onClick={() => onStep(decided - 1)}
      />
      <Button
        small
        kind="primary"
        icon="step"
        disabled={isDone}
        onClick={() => onStep(decided + 1)}
      >
        {t("prune.ways.forward")}
      </Button>
      <Button small disabled={next_change === null} onClick={() => onStep(next_change ?? all)}>
        {t("prune.ways.next_cut")}
      </Button>
      <Button small disabled={isDone} onClick={() => onStep(all)}>
        {t("prune.ways.finish")}
      </Button>
      {!isDone && <span class="muted">{t("prune.ways.place", { place: decided + 1, all })}</span>}
    </div>
  );
}
