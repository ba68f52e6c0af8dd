import { bisectCenter } from "d3-array";
import { useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../locales/index.js";
import { Slider } from "../../ui/Slider.jsx";
import { leavesText } from "./steps.js";

const MOST_EVEN_STEPS = 30;

/**
 * Where each step stands on the track. On a long path each halving of the leaves gets equal room,
 * or the small trees, which matter most, would share the last few pixels.
 * @param {readonly number[]} leaves
 */
function trackPlaces(leaves) {
  const room = leaves.length > MOST_EVEN_STEPS ? leaves.length : 0;
  return leaves.map((count, step) => step + Math.round(room * Math.log2(leaves[0] / count)));
}

/**
 * @typedef {object} SizeSliderProps
 * @property {readonly number[]} leaves By step.
 * @property {number} step
 * @property {boolean} [byAlpha] The tree shrinks to the right, as α rises. Otherwise it grows.
 * @property {(step: number | null) => void} onPreview All through a drag, then null.
 * @property {(step: number) => void} onStep When a drag ends or a key is pressed.
 */

/** @param {SizeSliderProps} props */
export function SizeSlider({ leaves, step, byAlpha, onPreview, onStep }) {
  const places = useMemo(() => trackPlaces(leaves), [leaves]);
  const end = places[places.length - 1];
  /** Between a place and the slider's value, either way. @param {number} place */
  const turned = (place) => (byAlpha ? place : end - place);
  const isHeld = useRef(false);
  const [draggedTo, setDraggedTo] = useState(/** @type {number | null} */ (null));

  /** @param {number} place */
  function move(place) {
    const nearest = bisectCenter(places, place);
    if (isHeld.current) {
      setDraggedTo(place);
      onPreview(nearest);
    } else {
      // A key moves one step, however far away that is.
      onStep(nearest === step ? step + Math.sign(place - places[step]) : nearest);
    }
  }

  /** @param {PointerEvent} event */
  function hold({ type }) {
    isHeld.current = type === "pointerdown";
    if (isHeld.current || draggedTo === null) return;
    onStep(bisectCenter(places, draggedTo));
    onPreview(null);
    setDraggedTo(null);
  }

  return (
    <div onPointerDown={hold} onPointerUp={hold} onPointerCancel={hold}>
      <Slider
        label={t(byAlpha ? "prune.slider" : "prune.size")}
        value={turned(draggedTo ?? places[step])}
        min={0}
        max={end}
        format={() => leavesText(leaves[step])}
        onChange={(value) => move(turned(value))}
      />
    </div>
  );
}
