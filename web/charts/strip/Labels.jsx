import { pairs } from "d3-array";
import { short } from "../../base/format.js";
import { t } from "../../locales/words.js";
import { textWidth, wrap } from "../text.js";
import { rowsOf } from "./layout.js";

const TYPE = { size: 13, weight: 400 };
const NARROWEST_WEIGHED = 24;
const NARROWEST_SHORTENED = 40;
const WIDEST_LABEL = 150;
const SPACE = { least: 6, thinned: 14 };

/** A name is cut short to fit its group; a number would then be another. @param {string} text @param {number} room */
function fitted(text, room) {
  if (!/\p{L}/u.test(text) || /^[-\d.e]+$/.test(text) || textWidth(text, TYPE) <= room) return text;
  return `${wrap(text, room - TYPE.size, TYPE)[0]}…`;
}

/**
 * All the labels if none touch. Otherwise some, at even steps whatever each one's width.
 * @template {{middle: number, width: number}} Label
 * @param {Label[]} labels
 */
function thinned(labels) {
  const isRoomy = pairs(labels).every(
    ([left, right]) => right.middle - left.middle >= (left.width + right.width) / 2 + SPACE.least,
  );
  if (isRoomy) return labels;
  const step = Math.max(...labels.map(({ width }) => width)) + SPACE.thinned;
  let next = Number.NEGATIVE_INFINITY;
  return labels.filter(({ middle }) => {
    if (middle < next) return false;
    next = middle + step;
    return true;
  });
}

/**
 * Under the rows: their weights if they have any, then each group's x.
 * @param {{layout: import("./layout.js").Layout, isWeighted: boolean}} props
 */
export function Labels({ layout, isWeighted }) {
  const labels = thinned(
    layout.slots.map(({ group, id, x, width }) => {
      const room = width + layout.gap - 6;
      const full = group.label ?? t("common.missing");
      const text = fitted(full, room >= NARROWEST_SHORTENED ? room : WIDEST_LABEL);
      return { id, text, middle: x + width / 2, width: textWidth(text, TYPE) };
    }),
  );
  return (
    <g text-anchor="middle" fill="var(--ink-soft)">
      {isWeighted &&
        layout.tile >= NARROWEST_WEIGHED &&
        rowsOf(layout).map(({ key, x, weight }) => (
          <text
            key={key}
            x={x}
            y="20"
            fill="var(--ink)"
            font-weight="650"
          >{`×${short(weight, 2)}`}</text>
        ))}
      {labels.map(({ id, text, middle }) => (
        <text key={id} x={middle} y={isWeighted ? 38 : 21}>
          {text}
        </text>
      ))}
    </g>
  );
}
