import "./Inspector.css";
import { BestQuestions } from "../../../charts/worked/BestQuestions.jsx";
import { NodeArithmetic } from "../../../charts/worked/WorkedSplit.jsx";
import { t } from "../../../locales/words.js";
import { Fold } from "../../../ui/Fold.jsx";
import { Branches, MOST_UNLISTED } from "./Branches.jsx";
import { GapRoute } from "./GapRoute.jsx";
import { Overview } from "./Overview.jsx";

/** @import { Explained } from "namulab/explain/given_model" */
/** @import { Drawing, DrawnNode } from "../../../charts/tree/types.js" */

/**
 * A node of a tree that was grown elsewhere, and so cannot be split by hand.
 * @param {{explained: Explained, drawing: Drawing, node: DrawnNode, children?: import("preact").ComponentChildren}} props
 */
export function ExplainedNode({
  explained: { about, arithmetic, rivals, tied },
  drawing,
  node,
  children,
}) {
  const { split } = about;
  return (
    <section class="inspector" tabIndex={-1} aria-label={t("inspector.title")}>
      <Overview node={node} drawing={drawing} about={about} tied={tied} />
      {split && split.branches.length > MOST_UNLISTED && (
        <Branches branches={split.branches} target={drawing.target} />
      )}
      <div>
        {(arithmetic?.split || arithmetic?.leaf) && (
          <Fold compact title={t("inspector.arithmetic")}>
            <NodeArithmetic arithmetic={arithmetic} classes={drawing.target.classes} />
          </Fold>
        )}
        {rivals && (
          <Fold compact title={t("notebook.rivals")}>
            <BestQuestions rivals={rivals} />
          </Fold>
        )}
        {split && (
          <Fold compact title={t("inspector.gaps.title")}>
            <GapRoute split={split} />
          </Fold>
        )}
      </div>
      {children}
    </section>
  );
}
