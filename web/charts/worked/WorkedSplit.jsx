import { percent } from "../../base/format.js";
import { t } from "../../locales/words.js";
import { Message } from "../../ui/Message.jsx";
import { conditionText, impurityFigure } from "../tree/words.js";
import { WorkedCut } from "./WorkedCut.jsx";
import { WorkedNode } from "./WorkedNode.jsx";

/** @import { TriedSplit } from "namulab/explain/tried_split" */
/** @typedef {readonly (string | number | boolean)[]} Classes */

/** @param {{split: TriedSplit, classes: Classes}} props */
export function WorkedSplit({ split: { sides, worked, scored_share, gain }, classes }) {
  return (
    <div class="stack">
      <WorkedCut
        cut={worked}
        classes={classes}
        conditions={sides.map((side) => conditionText(side))}
      />
      {scored_share < 1 && (
        <Message>
          {t("inspector.scored_share", {
            share: percent(scored_share),
            gain: impurityFigure(gain),
          })}
        </Message>
      )}
    </div>
  );
}

/** @param {{arithmetic: import("namulab/explain/inspector").Arithmetic, classes: Classes}} props */
export function NodeArithmetic({ arithmetic: { split, leaf }, classes }) {
  if (split) return <WorkedSplit split={split} classes={classes} />;
  if (leaf) return <WorkedNode node={leaf} classes={classes} marked />;
  return <p class="muted">{t("inspector.nothing_to_work")}</p>;
}
