import { t } from "../../locales/words.js";
import { Fold } from "../../ui/Fold.jsx";
import { ClassLegend } from "../Legend.jsx";
import { GapMark, hasGapMark } from "./cards.jsx";
import { averageKind, meanText, targetText } from "./words.js";

/** @import { Drawing, Form } from "./types.js" */

const MOST_CLASSES_IN_VIEW = 10;

/** What needs explaining in this form of this drawing. @param {Drawing} drawing @param {Form} form */
export function keyOf({ nodes, target, target_range, criterion }, form) {
  const name = targetText(target);
  const hasClasses = target.classes.length > 0;
  const [low, high] = target_range?.map(meanText) ?? [];
  const hasScatters = form === "full" && target_range !== null;
  const notes = [
    form === "outline" &&
      nodes.some(({ question }) => question?.branches === 2) &&
      t("drawing.key.yes_left"),
    nodes.some(({ rows }) => !Number.isInteger(rows)) && t("drawing.key.shared"),
    nodes.some(({ rows, bundled }) => rows === 0 && !bundled) && t("drawing.key.empty"),
    form === "outline" && nodes.some(({ folded }) => folded) && t("drawing.key.wedge"),
    hasScatters && t(`drawing.key.scatter_${averageKind(criterion)}`, { name, low, high }),
    !hasClasses && !hasScatters && t("drawing.key.shade", { name }),
    hasClasses && form === "full" && nodes[0].held_out && t("drawing.key.hollow"),
  ];
  return {
    notes: notes.filter(Boolean).join(" "),
    marksGaps: form === "full" && nodes.some(({ branch }) => hasGapMark(branch)),
  };
}

/** @param {{drawing: Drawing, form: Form, children?: import("preact").ComponentChildren}} props */
export function TreeKey({ drawing, form, children }) {
  const { classes } = drawing.target;
  const { notes, marksGaps } = keyOf(drawing, form);
  const legend = classes.length > 0 && <ClassLegend classes={classes} />;
  const isLong = classes.length > MOST_CLASSES_IN_VIEW;
  return (
    <div class="tree-key">
      {!isLong && legend}
      {notes && <span class="muted">{notes}</span>}
      {marksGaps && (
        <span class="muted tree-gap-key">
          <svg width="12" height="12" aria-hidden="true">
            <GapMark x={6} y={6} />
          </svg>
          {t("drawing.key.gap_side")}
        </span>
      )}
      {children}
      {isLong && (
        <Fold compact title={t("drawing.key.classes", { count: classes.length })}>
          {legend}
        </Fold>
      )}
    </div>
  );
}
