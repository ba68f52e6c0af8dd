import "./PruneFigure.css";
import { useState } from "preact/hooks";
import { PrunedTree } from "../../lab/size/PrunedTree.jsx";
import { Scores } from "../../lab/size/Scores.jsx";
import { SizeSlider } from "../../lab/size/SizeSlider.jsx";
import { stepAt } from "../../lab/size/steps.js";
import { t } from "../../locales/index.js";
import { NumberField } from "../../ui/NumberField.jsx";
import { Switch } from "../../ui/Switch.jsx";
import { AlphaCharts } from "./AlphaCharts.jsx";

/**
 * For a lesson: one α slider, tied to the tree, the validation curve and the cost lines.
 * @param {{pruning: import("namulab/bridge/prune").PruningStudy, alpha: number, onAlpha: (alpha: number) => void}} props
 */
export function PruneFigure({ pruning, alpha: settled, onAlpha }) {
  const { path } = pruning;
  const [view, setView] = useState("scores");
  const [showsCut, setShowsCut] = useState(true);
  const [dragged, setDragged] = useState(/** @type {number | null} */ (null));
  const alpha = path.short_alphas[dragged ?? -1] ?? settled;
  const step = stepAt(path, alpha);
  return (
    <div class="prune-figure stage">
      <div class="prune-parts">
        <div class="prune-controls">
          <SizeSlider
            byAlpha
            leaves={path.leaves}
            step={step}
            onPreview={setDragged}
            onStep={(chosen) => onAlpha(path.short_alphas[chosen])}
          />
          <NumberField label={t("prune.alpha_field")} value={alpha} min={0} onChange={onAlpha} />
        </div>
        <PrunedTree path={path} step={step} hidesCut={!showsCut}>
          <Switch label={t("prune.show_cut")} checked={showsCut} onChange={setShowsCut} />
        </PrunedTree>
        <Scores pruning={pruning} step={step} />
        <AlphaCharts
          pruning={pruning}
          alpha={alpha}
          onAlpha={onAlpha}
          view={view}
          onView={setView}
        />
      </div>
    </div>
  );
}
