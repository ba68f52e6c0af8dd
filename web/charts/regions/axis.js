import { scaleLinear } from "d3-scale";
import { leftMargin, TICK } from "../Axis.jsx";
import { shortened, textWidth } from "../text.js";
import { dateText } from "../tree/words.js";

const MOST_NAMED_LEVELS = 16;
const GOLDEN = 0.6180339887;
const LEAST_NAME_ROOM = 52;
const MOST_OF_THE_WIDTH = 0.3;
const BESIDE_A_NAME = 14;

/** A column's scale, the props that label it on either side, and where to put a row so that levels do not pile up.
 * @param {import("namulab/explain/grid").GridAxis} axis @param {number} [scatter] differs between two axes */
export function columnAxis({ feature, edges }, scatter = GOLDEN) {
  const { name: label, kind, levels } = feature;
  const scale = scaleLinear().domain([edges[0], edges[edges.length - 1]]);
  const stride = Math.ceil(levels.length / MOST_NAMED_LEVELS);
  const ticks = [...levels.keys()].filter((level) => level % stride === 0);

  /** @param {number} room for a level's name @returns {Omit<import("../Axis.jsx").AxisProps, "scale">} */
  function labels(room) {
    if (kind === "date") return { label, integer: true, format: dateText };
    if (kind === "number") return { label };
    return { label, ticks, format: (level) => shortened(String(levels[level]), room, TICK) };
  }

  /** @param {number} frameWidth */
  function margin(frameWidth) {
    if (kind !== "category") return leftMargin(scale, labels(0).format);
    const names = ticks.map((level) => textWidth(String(levels[level]), TICK) + BESIDE_A_NAME);
    return Math.min(Math.max(44, ...names), MOST_OF_THE_WIDTH * frameWidth);
  }

  return {
    scale,
    margin,
    /** @param {number} plotWidth */
    below: (plotWidth) => labels(Math.max(plotWidth / ticks.length - 8, LEAST_NAME_ROOM)),
    /** @param {number} left The margin. */
    beside: (left) => labels(left - BESIDE_A_NAME + 1),
    /** @param {number} value @param {number} row */
    spread: (value, row) =>
      kind === "category" ? value + 0.6 * (((row * scatter) % 1) - 0.5) : value,
  };
}
