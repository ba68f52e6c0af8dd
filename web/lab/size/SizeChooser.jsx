import "./size.css";
import { useState } from "preact/hooks";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Message } from "../../ui/Message.jsx";
import { Notices } from "../../ui/Notices.jsx";
import { PrunedTree } from "./PrunedTree.jsx";
import { Scores } from "./Scores.jsx";
import { SizeSlider } from "./SizeSlider.jsx";
import { stepAt } from "./steps.js";
import { setAlpha } from "./useSize.js";

const TREE_HEIGHT = 400;
// Laying out more leaves again at each move would make a drag stutter, so cut branches fade.
const MOST_LEAVES_LAID_OUT_IN_A_DRAG = 200;

/**
 * @typedef {object} ChooserProps
 * @property {import("namulab/bridge/prune").PruningStudy} pruning From `useSize`, as is `alpha`.
 * @property {number} alpha
 * @property {boolean} [busy] A newer `pruning` is on its way.
 * @property {boolean} [showsCut] Cut branches fade, and do not go.
 * @property {string} [lit] A node to ring.
 * @property {(step: number | null) => void} [onPreview] All through a drag, then null.
 */

/** One button and one slider that prune the shared lab's tree, with its scores. @param {ChooserProps} props */
export function SizeChooser({ pruning, alpha, busy, showsCut, lit, onPreview }) {
  const { path, curve, notices } = pruning;
  const [dragged, setDragged] = useState(/** @type {number | null} */ (null));
  const step = dragged ?? stepAt(path, alpha);
  /** @param {number} chosen */
  const goTo = (chosen) => setAlpha(path.short_alphas[chosen]);
  const fades =
    showsCut || (dragged !== null && path.leaves[step] > MOST_LEAVES_LAID_OUT_IN_A_DRAG);
  const isChosen = step === curve?.one_se;
  return (
    <div class="size-chooser stage stack" aria-busy={busy}>
      <div class="size-controls no-print">
        {curve && (
          <Button
            kind={isChosen ? "plain" : "primary"}
            icon={isChosen ? "check" : undefined}
            onClick={() => goTo(curve.one_se)}
          >
            {t(isChosen ? "prune.chosen" : "prune.choose")}
          </Button>
        )}
        <SizeSlider
          leaves={path.leaves}
          step={step}
          onStep={goTo}
          onPreview={(previewed) => {
            setDragged(previewed);
            onPreview?.(previewed);
          }}
        />
      </div>
      <Scores pruning={pruning} step={step} />
      {!curve && <Message kind="error" notice={notices[0]} />}
      <PrunedTree path={path} step={step} hidesCut={!fades} lit={lit} maxHeight={TREE_HEIGHT} />
      {path.is_limited && (
        <p class="muted small">{t("prune.limited", { count: path.leaves[0] })}</p>
      )}
      {curve && <Notices kind="warning" notices={notices} />}
    </div>
  );
}
