import { stepAt } from "../../lab/size/steps.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Segmented } from "../../ui/Segmented.jsx";
import { AlphaCurve } from "./AlphaCurve.jsx";
import { PathCostLines } from "./CostLines.jsx";

const HEIGHT = 260;

/**
 * @typedef {object} ChartsProps
 * @property {import("namulab/bridge/prune").PruningStudy} pruning
 * @property {number} alpha
 * @property {(alpha: number) => void} onAlpha
 * @property {string} [view] "costs" for the cost lines; else the scores, if there are any.
 * @property {(view: string) => void} onView
 */

/** The scores by α, with buttons for the two choices, or the cost lines. @param {ChartsProps} props */
export function AlphaCharts({ pruning: { path, curve }, alpha, onAlpha, view, onView }) {
  /** @param {number} step */
  const goTo = (step) => onAlpha(path.short_alphas[step]);
  const costs = (
    <>
      <PathCostLines path={path} step={stepAt(path, alpha)} alpha={alpha} height={HEIGHT} />
      <p class="muted small">{t("prune.costs.note")}</p>
    </>
  );
  if (!curve) return <div class="prune-chart stack tight">{costs}</div>;
  return (
    <div class="prune-chart stack tight">
      <div class="row no-print">
        <Button small onClick={() => goTo(curve.best)}>
          {t("prune.go_best")}
        </Button>
        <Button small onClick={() => goTo(curve.one_se)}>
          {t("prune.go_one_se")}
        </Button>
      </div>
      <Segmented
        label={t("prune.view.label")}
        hideLabel
        value={view === "costs" ? view : "scores"}
        options={["scores", "costs"].map((value) => ({ value, label: t(`prune.view.${value}`) }))}
        onChange={onView}
      />
      {view === "costs" ? (
        costs
      ) : (
        <AlphaCurve path={path} curve={curve} alpha={alpha} onStep={goTo} height={HEIGHT} />
      )}
    </div>
  );
}
