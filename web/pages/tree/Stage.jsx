import { useRef, useState } from "preact/hooks";
import { TreeDrawing } from "../../charts/tree/TreeDrawing.jsx";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Select } from "../../ui/Select.jsx";
import { Switch } from "../../ui/Switch.jsx";
import { GrowthControls } from "./GrowthControls.jsx";
import { useGrowth } from "./useGrowth.js";
import { WHOLE } from "./useView.js";

/** @import { View } from "./useView.js" */

/**
 * @typedef {object} StageProps
 * @property {import("../../charts/tree/types.js").Drawing} drawing
 * @property {View} view
 * @property {(change: Partial<View>) => void} onChange
 * @property {string} selected
 * @property {string | null} lit
 * @property {boolean} busy
 * @property {boolean} hasHeldOut
 * @property {() => void} onInspect Brings the chosen node's panel into view.
 */

const FORMS = /** @type {const} */ (["auto", "full", "compact", "outline"]);
const FULL_SCREEN_SCALE = 3;
// On a phone the tools and the key each take more lines.
const ROOM_FOR_CONTROLS = { wide: 150, narrow: 220 };
const ROOM_FOR_GROWTH = 150;
const narrowScreen = matchMedia("(max-width: 36rem)");
// There a small tree is not enlarged, or its leaves would be out of sight.
const lowScreen = matchMedia("(max-height: 52rem)");

/** The tree, with the controls that change how it is looked at. @param {StageProps} props */
export function Stage({ drawing, view, onChange, selected, lit, busy, hasHeldOut, onInspect }) {
  const stage = useRef(/** @type {HTMLElement | null} */ (null));
  const [screenHeight, setScreenHeight] = useState(0);
  const [hasChosen, setHasChosen] = useState(false);
  const growth = useGrowth(drawing, onChange);
  const top = drawing.nodes[0].path;
  const room = ROOM_FOR_CONTROLS[narrowScreen.matches ? "narrow" : "wide"];

  const canUnfoldAll =
    drawing.n_leaves <= WHOLE.leaves &&
    drawing.max_depth < WHOLE.levels &&
    drawing.nodes.some(({ folded }) => folded);

  function toggleScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else stage.current?.requestFullscreen();
  }

  const tools = (
    <>
      <Button
        small
        icon={growth.isOn ? "close" : "play"}
        disabled={drawing.n_leaves === 1 && !growth.isOn}
        onClick={growth.toggle}
      >
        {t(growth.isOn ? "tree.growth.close" : "tree.growth.open")}
      </Button>
      <Select
        label={t("tree.form.label")}
        hideLabel
        value={view.form}
        options={FORMS.map((value) => ({ value, label: t(`tree.form.${value}`) }))}
        onChange={(form) => onChange({ form })}
      />
      {(canUnfoldAll || view.isWhole) && (
        <Button small kind="quiet" onClick={() => onChange({ isWhole: canUnfoldAll, folds: {} })}>
          {t(canUnfoldAll ? "tree.unfold_all" : "tree.fold_deep")}
        </Button>
      )}
      {growth.isOn && <GrowthControls growth={growth} criterion={drawing.criterion} />}
    </>
  );

  return (
    <figure
      ref={stage}
      class="stage tree-stage"
      aria-busy={busy}
      onFullscreenChange={() => setScreenHeight(document.fullscreenElement ? screen.height : 0)}
    >
      {top && (
        <p class="row small tree-top">
          {t("drawing.from_depth", { depth: top.length })}
          {lit === null && (
            <Button small icon="back" onClick={() => onChange({ top: "" })}>
              {t("tree.to_root")}
            </Button>
          )}
        </p>
      )}
      <TreeDrawing
        key={view.table}
        drawing={drawing}
        form={view.form}
        zoomable
        hasKey
        tools={tools}
        viewTools={
          document.fullscreenEnabled && (
            <Button
              small
              kind="quiet"
              icon={screenHeight ? "close" : "fit"}
              label={t(screenHeight ? "tree.leave_screen" : "tree.fill_screen")}
              onClick={toggleScreen}
            />
          )
        }
        maxHeight={
          screenHeight ? screenHeight - room - (growth.isOn ? ROOM_FOR_GROWTH : 0) : undefined
        }
        maxScale={screenHeight ? FULL_SCREEN_SCALE : lowScreen.matches ? 1 : undefined}
        selected={selected}
        onSelect={(path) => {
          setHasChosen(true);
          onChange({ selected: path });
        }}
        onFold={(path, folded) => onChange({ folds: { ...view.folds, [path]: folded } })}
        lit={lit}
        faded={growth.isUngrown}
      >
        {lit && <span class="muted">{t("tree.lit")}</span>}
        {hasHeldOut && (
          <Switch
            label={t("tree.show_held_out")}
            checked={view.heldOut}
            onChange={(heldOut) => onChange({ heldOut })}
          />
        )}
      </TreeDrawing>
      {hasChosen && !screenHeight && (
        <p class="tree-jump no-print">
          <Button small kind="primary" icon="down" onClick={onInspect}>
            {t("tree.to_inspector")}
          </Button>
        </p>
      )}
    </figure>
  );
}
