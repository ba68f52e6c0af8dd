import { useLayoutEffect, useRef, useState } from "preact/hooks";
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
 * @property {string | null} selected
 * @property {(path: string) => void} onSelect
 * @property {string[] | null} lit
 * @property {boolean} busy
 * @property {boolean} hasHeldOut
 * @property {boolean} canReplay
 * @property {import("preact").ComponentChildren} result The score, which stays in view with the tree.
 */

const FORMS = /** @type {const} */ (["auto", "full", "compact", "outline"]);
const FULL_SCREEN_SCALE = 3;
/** The height that is not the picture's: the page's heading, the score and the key, and any tools. */
const ROOM = { page: 255, fullScreen: 130, tools: 70, growth: 120 };
const LEAST_HEIGHT = 460;

function useWindowHeight() {
  const [height, setHeight] = useState(innerHeight);
  useLayoutEffect(() => {
    // A phone's address bar changes the height as the page scrolls, which must not redraw the tree.
    const follow = () => setHeight((old) => (Math.abs(innerHeight - old) > 80 ? innerHeight : old));
    addEventListener("resize", follow);
    return () => removeEventListener("resize", follow);
  }, []);
  return height;
}

function showInspector() {
  const inspector = /** @type {HTMLElement | null} */ (document.querySelector(".inspector"));
  inspector?.scrollIntoView();
  inspector?.focus();
}

/** The tree, with the controls that change how it is looked at. @param {StageProps} props */
export function Stage(props) {
  const { drawing, view, onChange, selected, onSelect, lit, busy, hasHeldOut, result } = props;
  const stage = useRef(/** @type {HTMLElement | null} */ (null));
  const [isFullScreen, setFullScreen] = useState(false);
  const [showsTools, setShowsTools] = useState(false);
  const windowHeight = useWindowHeight();
  const [hasChosen, setHasChosen] = useState(false);
  const growth = useGrowth(drawing, onChange);
  const top = drawing.nodes[0].path;
  const hasTools = showsTools || growth.isOn;
  const taken =
    (isFullScreen ? ROOM.fullScreen : ROOM.page) +
    (hasTools ? ROOM.tools : 0) +
    (growth.isOn ? ROOM.growth : 0);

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
        disabled={(drawing.n_leaves === 1 || !props.canReplay) && !growth.isOn}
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
      onFullscreenChange={() => setFullScreen(document.fullscreenElement !== null)}
    >
      <div class="tree-head">
        <div class="stack tight">{!growth.isOn && result}</div>
        <div class="no-print">
          <Button
            small
            pressed={hasTools}
            disabled={growth.isOn}
            onClick={() => setShowsTools(!showsTools)}
          >
            {t("tree.view")}
          </Button>
        </div>
      </div>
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
        hidesTools={!hasTools}
        viewTools={
          document.fullscreenEnabled && (
            <Button
              small
              kind="quiet"
              icon={isFullScreen ? "close" : "fit"}
              label={t(isFullScreen ? "tree.leave_screen" : "tree.fill_screen")}
              onClick={toggleScreen}
            />
          )
        }
        maxHeight={Math.max(LEAST_HEIGHT, windowHeight - taken)}
        maxScale={isFullScreen ? FULL_SCREEN_SCALE : undefined}
        selected={selected}
        onSelect={(path) => {
          setHasChosen(true);
          onSelect(path);
        }}
        onFold={(path, folded) => onChange({ folds: { ...view.folds, [path]: folded } })}
        lit={lit}
        faded={growth.isUngrown}
      >
        {lit && <span class="muted">{t("tree.lit")}</span>}
        {hasHeldOut && hasTools && (
          <Switch
            label={t("tree.show_held_out")}
            checked={view.heldOut}
            onChange={(heldOut) => onChange({ heldOut })}
          />
        )}
      </TreeDrawing>
      {hasChosen && selected !== null && !isFullScreen && (
        <p class="tree-jump no-print">
          <Button small kind="primary" icon="down" onClick={showInspector}>
            {t("tree.to_inspector")}
          </Button>
        </p>
      )}
    </figure>
  );
}
