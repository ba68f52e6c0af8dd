import "./TreeDrawing.css";
import { least } from "d3-array";
import { pointer } from "d3-selection";
import { useId, useMemo, useState } from "preact/hooks";
import { language, t } from "../../locales/words.js";
import { Button } from "../../ui/Button.jsx";
import { useWidth } from "../../ui/useWidth.js";
import { shownPlaces } from "../places.js";
import { SaveButton } from "../save/SaveButton.jsx";
import { measureChanges } from "../text.js";
import { neighbour } from "./layout.js";
import { chooseScene } from "./scene.js";
import { TreeKey } from "./TreeKey.jsx";
import { useZoom } from "./useZoom.js";
import { nodeText, treeText } from "./words.js";

/** @import { Concealed, Drawing, DrawnNode, Form, Scene } from "./types.js" */

/**
 * @typedef {object} TreeDrawingProps Nodes are named by path: "" is the root, "LR" left then right.
 * @property {Drawing} drawing
 * @property {Form | "auto"} [form]
 * @property {string | null} [selected]
 * @property {(path: string, node: DrawnNode) => void} [onSelect]
 * @property {string | string[] | null} [lit] The way to this node, or to each of these, is highlighted.
 * @property {(node: DrawnNode) => boolean} [faded] May change every frame.
 * @property {(path: string, folded: boolean) => void} [onFold]
 * @property {boolean} [zoomable]
 * @property {boolean} [savable] Gives a button for saving, which a zoomable drawing has among its tools.
 * @property {boolean} [hidesTools] Zooming still answers keys, the wheel and fingers.
 * @property {string} [label] The picture's name, for a screen reader.
 * @property {number} [maxHeight]
 * @property {number} [maxScale] How far a small tree is enlarged to fill its place.
 * @property {readonly Concealed[]} [conceal] What a quiz must not give away.
 * @property {import("preact").ComponentChildren} [tools] More controls, at the start of the tool bar.
 * @property {import("preact").ComponentChildren} [viewTools] More controls, beside those for zooming.
 * @property {boolean} [hasKey] Explains the colours and marks, under the picture.
 * @property {import("preact").ComponentChildren} [children] More for the key.
 */

const ZOOM_STEP = 1.5;
const MOST_READ_ALOUD = 31;
const CLICK_REACH = 24;

/** @param {TreeDrawingProps} props */
export function TreeDrawing(props) {
  const { drawing, form = "auto", maxHeight = 880, conceal = [] } = props;
  const [ref, width] = useWidth();
  const canFade = Boolean(props.faded);
  const scene = useMemo(
    () => (width ? chooseScene(drawing, form, { width, maxHeight, conceal, canFade }) : null),
    [
      drawing,
      form,
      width,
      maxHeight,
      conceal.join(),
      canFade,
      language.value,
      measureChanges.value,
      shownPlaces.value,
    ],
  );
  return (
    <div ref={ref} class="tree-drawing" data-form={scene?.form} data-leaves={drawing.n_leaves}>
      {scene && <Picture {...props} scene={scene} width={width} maxHeight={maxHeight} />}
      {scene && props.hasKey && (
        <TreeKey drawing={drawing} form={scene.form}>
          {props.children}
        </TreeKey>
      )}
    </div>
  );
}

/** @param {TreeDrawingProps & {scene: Scene & {form: Form}, width: number, maxHeight: number}} props */
function Picture(props) {
  const { drawing, scene, width, maxHeight, selected, onSelect, faded, onFold } = props;
  const { zoomable = false, maxScale = 1.2, conceal = [] } = props;
  const { layout } = scene;
  const lit = [props.lit ?? []].flat();
  const id = useId();
  const [walkedTo, setWalkedTo] = useState("");
  // A bundle cannot be selected, but the keyboard can rest on it.
  const walked = layout.byPath.get(walkedTo);
  const focus =
    (walked?.node.bundled ? walked : layout.byPath.get(selected ?? walkedTo)) ?? layout.spots[0];
  const { svg, view, height, isZoomed, zoomBy } = useZoom(layout, focus, {
    width,
    maxHeight,
    maxScale,
    zoomable,
    form: scene.form,
  });
  const takesInput = Boolean(onSelect || onFold || zoomable);
  const save = conceal.length === 0 && (
    <SaveButton
      name="tree"
      sheet={({ treeSheet }) => treeSheet(drawing, props.form, { lit, faded })}
    />
  );
  const label = props.label ?? treeText(drawing);

  /** @param {DrawnNode} node */
  function choose(node) {
    setWalkedTo(node.path);
    if (!node.bundled) onSelect?.(node.path, node);
  }

  /** @param {MouseEvent} event */
  function click(event) {
    const target = /** @type {Element} */ (event.target);
    const [x, y] = view.invert(pointer(event, svg.current));
    /** @param {import("./layout.js").Spot} spot */
    const distance = (spot) => Math.hypot(spot.x - x, spot.y - y) * view.k;
    const isOutline = scene.form === "outline";
    const spot = isOutline
      ? least(
          layout.spots.filter((one) => distance(one) < 2 * CLICK_REACH),
          distance,
        )
      : layout.byPath.get(target.closest("[data-path]")?.getAttribute("data-path") ?? "none");
    if (!spot) return;
    choose(spot.node);
    if (target.closest("[data-fold]") || spot.node.bundled || (isOutline && spot.node.folded)) {
      onFold?.(spot.node.path, !spot.node.folded);
    }
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { node } = focus;
    const factor = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, 0: 0 }[event.key];
    const next = neighbour(layout, focus, event.key);
    if (event.key === "ArrowDown" && node.folded) onFold?.(node.path, false);
    else if (event.key === "Enter" || event.key === " ") {
      // The first press chooses the node that the keyboard starts on; the next one folds it.
      const isChosen = !onSelect || node.path === selected || node.bundled > 0;
      choose(node);
      if (isChosen && !node.is_leaf) onFold?.(node.path, !node.folded);
    } else if (next) choose(next.node);
    else if (zoomable && factor !== undefined) zoomBy(factor);
    else return;
    event.preventDefault();
  }

  /** @type {import("./types.js").Cursor} */
  const cursor = {
    path: focus.node.path,
    item: (node, text) => ({
      id: `${id}-${node.id}`,
      class: "tree-ring",
      role: "treeitem",
      "aria-label": text,
      "aria-level": node.depth + 1,
      "aria-selected": node.path === selected,
      "aria-expanded": node.is_leaf ? undefined : !node.folded,
      "data-cursor": node === focus.node || undefined,
    }),
  };
  // Zooming, and any change elsewhere on the page, leaves the picture's elements alone.
  const canFold = Boolean(onFold);
  const picture = useMemo(
    () => scene.draw({ selected, lit, faded, cursor: takesInput ? cursor : undefined, canFold }),
    [scene, selected, JSON.stringify(lit), faded, focus, takesInput, canFold],
  );
  const behaviour = takesInput
    ? /** @type {const} */ ({
        role: "tree",
        tabindex: 0,
        "aria-orientation": "horizontal",
        "aria-activedescendant": `${id}-${focus.node.id}`,
        onClick: click,
        onKeyDown: press,
      })
    : /** @type {const} */ ({ role: "img" });

  return (
    <>
      {(zoomable || props.tools) && !props.hidesTools && (
        <div class="tree-tools no-print">
          {props.tools}
          {zoomable && (
            <div class="tree-zoom">
              <Button
                small
                kind="quiet"
                icon="minus"
                label={t("drawing.zoom_out")}
                onClick={() => zoomBy(1 / ZOOM_STEP)}
              />
              <Button
                small
                kind="quiet"
                icon="plus"
                label={t("drawing.zoom_in")}
                onClick={() => zoomBy(ZOOM_STEP)}
              />
              <Button small kind="quiet" onClick={() => zoomBy(0)}>
                {t("drawing.fit")}
              </Button>
              {save}
              {props.viewTools}
            </div>
          )}
        </div>
      )}
      <svg
        ref={svg}
        class={isZoomed ? "tree-picture zoomed" : "tree-picture"}
        viewBox={`0 0 ${width} ${height}`}
        aria-label={label}
        aria-describedby={id}
        {...behaviour}
      >
        <g transform={view.toString()}>{picture}</g>
      </svg>
      {props.savable && !zoomable && <div class="tree-corner">{save}</div>}
      <p id={id} hidden>
        {takesInput
          ? t("drawing.keys")
          : drawing.nodes
              .slice(0, MOST_READ_ALOUD)
              .map((node) => `${nodeText(drawing, node, conceal)}. `)}
      </p>
    </>
  );
}
