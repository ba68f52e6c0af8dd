import { percent } from "../../../base/format.js";
import { conditionText } from "../../../charts/tree/words.js";
import { WorkedCut } from "../../../charts/worked/WorkedCut.jsx";
import { WorkedNode } from "../../../charts/worked/WorkedNode.jsx";
import { useLabRequest } from "../../../lab/useLabRequest.js";
import { t } from "../../../locales/index.js";
import { Answered } from "../../../ui/Answered.jsx";
import { Message } from "../../../ui/Message.jsx";
import { figure } from "./figure.js";

/** @import { TriedSplit } from "namulab/explain/tried_split" */
/** @typedef {readonly (string | number | boolean)[]} Classes */

/** @param {{trial: TriedSplit, classes: Classes}} props */
export function WorkedTrial({ trial: { sides, worked, scored_share, gain }, classes }) {
  return (
    <div class="stack">
      <WorkedCut
        cut={worked}
        classes={classes}
        conditions={sides.map((side) => conditionText(side))}
      />
      {scored_share < 1 && (
        <Message>
          {t("inspector.scored_share", { share: percent(scored_share), gain: figure(gain) })}
        </Message>
      )}
    </div>
  );
}

/** @param {{place: {path: string} | null, classes: Classes}} props */
export function Arithmetic({ place, classes }) {
  const answer = useLabRequest("tree_node.arithmetic", place);
  return (
    <Answered answer={answer}>
      {({ split, leaf }) =>
        split ? (
          <WorkedTrial trial={split} classes={classes} />
        ) : (
          leaf && <WorkedNode node={leaf} classes={classes} marked />
        )
      }
    </Answered>
  );
}
