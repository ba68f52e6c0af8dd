import { least } from "d3-array";
import { pointer } from "d3-selection";
import { useRef } from "preact/hooks";
import { t } from "../../locales/words.js";
import { conditionText } from "../tree/words.js";
import { HANDLE_Y } from "./CutLine.jsx";

/** @import { Stop } from "./layout.js" */

const SIDEWAYS_PX = 8;

/**
 * The unseen slider over the strip, which takes drags, clicks and the arrow keys.
 * @param {{cuts: import("./types.js").Cuts, stops: Stop[], stop?: Stop, onCut: (candidate: number) => void, width: number, height: number}} props
 */
export function CutControl({ cuts, stops, stop, onCut, width, height }) {
  const place = stop ? stops.indexOf(stop) : -1;
  // Where a finger landed, until it has gone sideways: it may be about to scroll the page instead.
  const landing = useRef(/** @type {{x: number, y: number} | null} */ (null));

  /** @param {PointerEvent & {currentTarget: SVGElement}} event */
  function follow(event) {
    const [at] = pointer(event, event.currentTarget);
    const nearest = least(stops, ({ x }) => Math.abs(x - at));
    if (nearest && nearest !== stop) onCut(nearest.candidate);
  }

  /** @param {PointerEvent & {currentTarget: SVGElement}} event */
  function drag(event) {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    if (landing.current) {
      const across = Math.abs(event.clientX - landing.current.x);
      if (across < Math.max(SIDEWAYS_PX, Math.abs(event.clientY - landing.current.y))) return;
      landing.current = null;
    }
    follow(event);
  }

  /** @param {KeyboardEvent} event */
  function step(event) {
    const leap = Math.ceil(stops.length / 10);
    const move = {
      ArrowLeft: -1,
      ArrowDown: -1,
      ArrowRight: 1,
      ArrowUp: 1,
      PageDown: -leap,
      PageUp: leap,
      Home: -stops.length,
      End: stops.length,
    }[event.key];
    if (move === undefined) return;
    event.preventDefault();
    onCut(stops[Math.max(0, Math.min(stops.length - 1, place + move))].candidate);
  }

  return (
    <rect
      class="strip-control"
      y={HANDLE_Y - 18}
      width={width}
      height={height - HANDLE_Y + 18}
      role="slider"
      tabindex={0}
      aria-label={t("strip.cut")}
      aria-valuemin={1}
      aria-valuemax={stops.length}
      aria-valuenow={Math.max(place + 1, 1)}
      aria-valuetext={
        stop ? conditionText(cuts.candidates[stop.candidate].conditions[0]) : t("strip.no_cut")
      }
      onKeyDown={step}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        landing.current =
          event.pointerType === "touch" ? { x: event.clientX, y: event.clientY } : null;
        drag(event);
      }}
      onPointerMove={drag}
      onPointerUp={follow}
    />
  );
}
