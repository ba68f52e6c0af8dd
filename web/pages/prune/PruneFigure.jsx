import "./PruneFigure.css";
import { useState } from "preact/hooks";
import { count } from "../../base/format.js";
import { scoreText } from "../../charts/scores.js";
import { rich, t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Message } from "../../ui/Message.jsx";
import { NumberField } from "../../ui/NumberField.jsx";
import { Segmented } from "../../ui/Segmented.jsx";
import { Stat } from "../../ui/Stat.jsx";
import { Switch } from "../../ui/Switch.jsx";
import { Term } from "../../ui/Term.jsx";
import { AlphaCurve } from "./AlphaCurve.jsx";
import { AlphaSlider } from "./AlphaSlider.jsx";
import { PathCostLines } from "./CostLines.jsx";
import { metricText } from "./metric.js";
import { PrunedTree } from "./PrunedTree.jsx";
import { stepAt, verdictAt } from "./steps.js";

/** @import { Pruning } from "namulab/bridge/prune" */

const CHART_HEIGHT = 260;

/**
 * @typedef {object} FigureProps
 * @property {Pruning} pruning
 * @property {number} alpha
 * @property {boolean} [busy] A newer `pruning` is on its way.
 * @property {(alpha: number) => void} onAlpha Called when a drag ends; until then only the figure redraws.
 * @property {import("preact").ComponentChildren} [children] More buttons.
 */

/** One α slider, tied to the tree, the validation curve and the cost lines. @param {FigureProps} props */
export function PruneFigure({ pruning, alpha: settled, busy, onAlpha, children }) {
  const { path, curve, notices } = pruning;
  const [view, setView] = useState("scores");
  const [hidesCut, setHidesCut] = useState(false);
  const [dragged, setDragged] = useState(/** @type {number | null} */ (null));
  const alpha = path.short_alphas[dragged ?? -1] ?? settled;
  const step = stepAt(path, alpha);
  /** @param {number} chosen */
  const goTo = (chosen) => onAlpha(path.short_alphas[chosen]);

  return (
    <div class="prune-figure stage" aria-busy={busy}>
      <div class="prune-parts">
        <div class="prune-controls">
          <AlphaSlider leaves={path.leaves} step={step} onPreview={setDragged} onStep={goTo} />
          <NumberField label={t("prune.alpha_field")} value={alpha} min={0} onChange={onAlpha} />
        </div>
        <div class="prune-tree">
          <PrunedTree path={path} step={step} hidesCut={hidesCut}>
            <Switch label={t("prune.hide_cut")} checked={hidesCut} onChange={setHidesCut} />
          </PrunedTree>
        </div>
        <Outcome pruning={pruning} step={step} />
        <div class="prune-actions row no-print">
          {curve && (
            <Button small onClick={() => goTo(curve.best)}>
              {t("prune.go_best")}
            </Button>
          )}
          {curve && (
            <Button small onClick={() => goTo(curve.one_se)}>
              {t("prune.go_one_se")}
            </Button>
          )}
          {children}
        </div>
        <div class="prune-chart stack tight">
          <Segmented
            label={t("prune.view.label")}
            hideLabel
            value={view}
            options={["scores", "costs"].map((value) => ({
              value,
              label: t(`prune.view.${value}`),
            }))}
            onChange={setView}
          />
          {view === "costs" ? (
            <div class="stack tight">
              <PathCostLines path={path} step={step} alpha={alpha} height={CHART_HEIGHT} />
              <p class="muted small">{t("prune.costs.note")}</p>
            </div>
          ) : curve ? (
            <AlphaCurve
              path={path}
              curve={curve}
              alpha={alpha}
              onStep={goTo}
              height={CHART_HEIGHT}
            />
          ) : (
            <Message kind="error" notice={notices[0]} />
          )}
        </div>
      </div>
    </div>
  );
}

/** @param {{pruning: Pruning, step: number}} props */
function Outcome({ pruning: { path, curve, kind }, step }) {
  const verdict = curve && verdictAt(curve, step);
  return (
    <div class="prune-outcome">
      <Stat
        label={t("prune.leaves")}
        value={count(path.leaves[step])}
        note={t("prune.of_all", { all: count(path.leaves[0]) })}
      />
      {curve && (
        <>
          <Stat
            label={t("prune.training")}
            value={scoreText(curve.metric, curve.training[step])}
            note={metricText(curve, path.drawing.target)}
          />
          <Stat
            label={t(kind === "holdout" ? "prune.validation" : "prune.cross_validation")}
            value={<mark>{scoreText(curve.metric, curve.score[step])}</mark>}
            note={`± ${scoreText(curve.metric, curve.error[step], curve.score[step])}`}
          />
          <p class="prune-verdict" aria-live="polite">
            {rich(`prune.verdict.${verdict}`, {
              overfit: <Term id="overfitting">{t("prune.overfit")}</Term>,
              underfit: <Term id="underfitting">{t("prune.underfit")}</Term>,
              error: <Term id="standard-error">{t("prune.standard_error")}</Term>,
            })}
          </p>
        </>
      )}
    </div>
  );
}
