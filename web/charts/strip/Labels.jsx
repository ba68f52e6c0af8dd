import { t } from "../../locales/index.js";
import { short } from "../../ui/format.js";
import { textWidth, wrap } from "../tree/text.js";
import { rowsOf } from "./layout.js";

const TYPE = { size: 13, weight: 400 };
const NARROWEST_WEIGHED = 24;
const NARROWEST_SHORTENED = 40;
const WIDEST_LABEL = 150;

/** A name is cut short to fit its group; a number would then be another. @param {string} text @param {number} room */
function fitted(text, room) {
  if (!/\p{L}/u.test(text) || /^[-\d.e]+$/.test(text) || textWidth(text, TYPE) <= room) return text;
  return `${wrap(text, room - TYPE.size, TYPE)[0]}…`;
}

/**
 * Under the rows: their weights if they have any, then each group's x, thinned until no two touch.
 * @param {{layout: import("./layout.js").Layout, isWeighted: boolean}} props
 */
export function Labels({ layout, isWeighted }) {
  let edge = Number.NEGATIVE_INFINITY;
  const labels = layout.slots.flatMap(({ group, id, x, width }) => {
    const full = group.label ?? t("common.missing");
    const room = width + layout.gap - 6;
    const text = fitted(full, room >= NARROWEST_SHORTENED ? room : WIDEST_LABEL);
    const [middle, half] = [x + width / 2, textWidth(text, TYPE) / 2 + (layout.tile > 12 ? 3 : 12)];
    if (middle - half < edge) return [];
    edge = middle + half;
    return { id, text, middle };
  });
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
