import { short } from "../../../base/format.js";
import {
  averageKind,
  conditionText,
  heldOutText,
  impurityFigure,
  meanText,
  predictionText,
  questionText,
  ruleText,
} from "../../../charts/tree/words.js";
import { impurityTerm } from "../../../charts/worked/words.js";
import { t } from "../../../locales/index.js";
import { Badge } from "../../../ui/Badge.jsx";
import { Fold } from "../../../ui/Fold.jsx";
import { Message } from "../../../ui/Message.jsx";
import { Term } from "../../../ui/Term.jsx";
import { ClassShares } from "../ClassShares.jsx";
import { stopText } from "./stopText.js";

/** @import { Drawing, DrawnNode } from "../../../charts/tree/types.js" */

const LEVELS_IN_A_HEADING = 4;
const LEVELS_IN_A_RULE = 32;
/** What a node asks or answers, who reaches it, and its main numbers.
 * @param {{node: DrawnNode, drawing: Drawing, about: import("namulab/explain/inspector").About, tied: number, hasOwnScore?: boolean}} props
 * With `hasOwnScore`, the method chose by something other than the plain gain, which its working shows. */
export function Overview({
  node,
  drawing: { target, criterion },
  about: { rule, split, stop },
  tied,
  hasOwnScore,
}) {
  const kind = node.is_leaf ? "leaf" : node.depth ? "question" : "root";
  const hasClasses = target.classes.length > 0;
  const answers = split?.branches.map(({ answer }) => answer) ?? [];
  const [left] = answers;
  const [term, impurity] = [impurityTerm(criterion), t(`inspector.impurity.${criterion}`)];
  return (
    <>
      <header aria-live="polite">
        <p class="eyebrow">{t(`inspector.kind.${kind}`, { depth: node.depth })}</p>
        <h2 class="tree-heading">
          {split
            ? t("inspector.asks", { question: questionText(answers, LEVELS_IN_A_HEADING) })
            : t("inspector.predicts", { prediction: predictionText(target, node.prediction) })}
        </h2>
        {split?.picked && <Badge kind="best">{t("drawing.picked")}</Badge>}
      </header>
      {answers.length === 2 && conditionText(left, LEVELS_IN_A_HEADING) !== ruleText([left]) && (
        <Fold compact title={t("inspector.all_levels")}>
          <p class="small">{ruleText([left])}</p>
        </Fold>
      )}
      {rule.length > 0 && (
        <div class="small">
          <span class="muted">{t("inspector.rule")}</span>
          <ul class="inspector-rule">
            {rule.map((condition) => (
              <li key={condition.feature}>{conditionText(condition, LEVELS_IN_A_RULE)}</li>
            ))}
          </ul>
        </div>
      )}
      {hasClasses && node.rows > 0 && (
        <ClassShares classes={target.classes} shares={node.proportions} counts={node.outcome} />
      )}
      <dl class="inspector-facts small">
        <dt>{t("common.rows")}</dt>
        <dd>{short(node.rows, 6)}</dd>
        {!hasClasses && <dt>{t(`inspector.${averageKind(criterion)}`)}</dt>}
        {!hasClasses && <dd>{meanText(node.prediction)}</dd>}
        <dt>
          <Term id={term}>{impurity}</Term>
        </dt>
        <dd>{impurityFigure(node.impurity)}</dd>
        {split && (
          <>
            <dt>
              <Term id="gain">{t(hasOwnScore ? "inspector.decrease" : "common.gain")}</Term>
            </dt>
            <dd>{impurityFigure(split.gain)}</dd>
          </>
        )}
        {node.held_out && <dt>{t("regions.held_out")}</dt>}
        {node.held_out && <dd>{heldOutText(node.held_out)}</dd>}
      </dl>
      {stop && (
        <p class="small">
          <strong>{t("inspector.why_leaf")}</strong> {stopText(stop, hasClasses)}
        </p>
      )}
      {stop?.classes_tie && <Message>{t("inspector.classes_tie")}</Message>}
      {split && !split.picked && tied > 1 && (
        <Message>{t("inspector.tie", { count: tied })}</Message>
      )}
    </>
  );
}
