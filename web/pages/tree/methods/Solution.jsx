import { TreeDrawing } from "../../../charts/tree/TreeDrawing.jsx";
import {
  countsText,
  namedPredictionText,
  questionText,
  ruleText,
  targetText,
} from "../../../charts/tree/words.js";
import { BestQuestions } from "../../../charts/worked/BestQuestions.jsx";
import { NodeArithmetic } from "../../../charts/worked/WorkedSplit.jsx";
import { methodOf } from "../../../lab/address.js";
import { tableName } from "../../../lab/files.js";
import { lab } from "../../../lab/state.js";
import { useLabRequest } from "../../../lab/useLabRequest.js";
import { t } from "../../../locales/index.js";
import { Answered } from "../../../ui/Answered.jsx";
import { stopText } from "../inspector/stopText.js";
import { Document } from "./Document.jsx";
import { Working } from "./Working.jsx";

/** @import { Drawing, DrawnNode } from "../../../charts/tree/types.js" */

// What a sheet of A4 or Letter has room for.
const TALLEST_TREE = 820;

/** The working at every node and then the tree, as a student would hand it in. */
export function Solution() {
  const { settings } = lab.value;
  const answer = useLabRequest("tree_methods.solution", {});
  const { title } = methodOf(settings);
  const limits = Object.entries(settings)
    .filter(([name, value]) => name !== "method" && value !== null)
    .map(
      ([name, value]) => `${name} = ${typeof value === "object" ? JSON.stringify(value) : value}`,
    );
  // A solution must not outlive the tree that it describes.
  const current = answer.error ? { ...answer, data: null } : answer;
  return (
    <Document title={t("methods.solution.title", { method: title })} lead={tableName()}>
      <Answered answer={current} height={480}>
        {({ nodes, drawing }) => (
          <>
            <p>
              {t("methods.solution.task", {
                target: targetText(drawing.target),
                count: drawing.nodes[0].rows,
              })}{" "}
              {t("methods.solution.rounding")}{" "}
              {limits.length > 0 && <code>{limits.join(", ")}</code>}
            </p>
            {nodes.map((solved, at) => (
              <Step
                key={at}
                number={at + 1}
                solved={solved}
                node={drawing.nodes[at]}
                drawing={drawing}
              />
            ))}
            <section class="stack tight solution-step solution-tree">
              <h2>{t("methods.solution.tree")}</h2>
              <TreeDrawing drawing={drawing} hasKey savable maxHeight={TALLEST_TREE} maxScale={1} />
            </section>
          </>
        )}
      </Answered>
    </Document>
  );
}

/** @param {{number: number, solved: import("namulab/bridge/tree_methods").SolvedNode, node: DrawnNode, drawing: Drawing}} props */
function Step({ number, solved: { explained, working }, node, drawing: { target } }) {
  const { about, rivals, arithmetic } = explained;
  const { split, stop } = about;
  const { classes } = target;
  const counts = classes.length > 0 && countsText(target, node.outcome);
  const rows = t("drawing.rows", { count: node.rows });
  return (
    <section class="stack tight solution-step">
      <h2>
        {number}. {about.rule.length > 0 ? ruleText(about.rule) : t("inspector.kind.root")}{" "}
        <span class="muted">{counts ? `${rows}: ${counts}` : rows}</span>
      </h2>
      {working && <Working named={working} classes={classes} isWhole />}
      {rivals && <BestQuestions rivals={rivals} />}
      {arithmetic && <NodeArithmetic arithmetic={arithmetic} classes={classes} />}
      <p class="solution-verdict">
        {split && (
          <mark>
            {t(split.picked ? "methods.solution.picked" : "methods.solution.asks", {
              question: questionText(
                split.branches.map(({ answer }) => answer),
                Infinity,
              ),
              count: split.branches.length,
            })}
          </mark>
        )}
        {stop && (
          <>
            {stopText(stop, classes.length > 0)}{" "}
            <mark>
              {t("methods.solution.leaf", {
                prediction: namedPredictionText(target, node.prediction),
              })}
            </mark>
          </>
        )}
      </p>
    </section>
  );
}
