import { useLayoutEffect, useRef } from "preact/hooks";
import { exact } from "../../base/format.js";
import { conditionText, ruleText } from "../../charts/tree/words.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Slider } from "../../ui/Slider.jsx";
import { nearestStop, stopsIn } from "./cuts.js";

/**
 * @typedef {object} ToolProps
 * @property {import("namulab/explain/by_hand").Box} box
 * @property {number | undefined} threshold As last set, which the reply may lag behind.
 * @property {import("namulab/bridge/draw").Shown} shown
 * @property {(cut: import("namulab/explain/by_hand").Cut) => void} onDraw
 * @property {(path: string, threshold: number) => void} onMove
 * @property {() => void} onLeaf
 */

/** All that a stroke can do to the chosen node, without dragging. @param {ToolProps} props */
export function NodeTools({
  box: { path, cut, spans },
  threshold,
  shown: { regions, drawing },
  onDraw,
  onMove,
  onLeaf,
}) {
  const axes = [regions.x, regions.y];
  const stops = axes.map((axis, at) => stopsIn(spans[at], axis));
  const way = drawing.nodes.filter((node) => path.startsWith(node.path));
  const left = drawing.nodes.find((node) => node.path === `${path}L`)?.branch;

  // A button gives way to the slider and back, and the focus goes with it.
  const tools = useRef(/** @type {HTMLFieldSetElement | null} */ (null));
  const wasPressed = useRef(false);
  useLayoutEffect(() => {
    const first = /** @type {HTMLElement | null | undefined} */ (
      tools.current?.querySelector("input, button:enabled")
    );
    if (wasPressed.current) first?.focus({ preventScroll: true });
    wasPressed.current = false;
  }, [cut === null]);
  /** @param {() => void} act */
  const pressing = (act) => () => {
    wasPressed.current = true;
    act();
  };

  const sliding = cut && stops[cut.axis];
  return (
    <fieldset class="draw-tools no-print" ref={tools}>
      <legend class="small">
        <span class="muted">{t("draw.chosen")}</span>{" "}
        <strong>{ruleText(way.flatMap(({ branch }) => branch ?? []))}</strong>
      </legend>
      {cut && sliding ? (
        <>
          <Slider
            label={t("draw.line")}
            value={threshold ?? cut.threshold}
            {...sliding}
            format={(value) =>
              axes[cut.axis].feature.kind === "number" || !left ? exact(value) : conditionText(left)
            }
            onChange={(value) => onMove(path, nearestStop(value, sliding))}
          />
          <Button small onClick={pressing(onLeaf)}>
            {t("draw.make_leaf")}
          </Button>
        </>
      ) : (
        stops.map((each, axis) => (
          <Button
            key={axis}
            small
            disabled={!each}
            onClick={pressing(
              () =>
                each &&
                onDraw({ path, axis, threshold: nearestStop((each.min + each.max) / 2, each) }),
            )}
          >
            {t("draw.cut_by", { name: axes[axis].feature.name })}
          </Button>
        ))
      )}
    </fieldset>
  );
}
