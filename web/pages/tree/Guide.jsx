import { sum } from "d3-array";
import { Regions } from "../../charts/regions/Regions.jsx";
import { StepFunction } from "../../charts/regions/StepFunction.jsx";
import { targetText } from "../../charts/tree/words.js";
import { lab } from "../../lab/state.js";
import { useLabRequest } from "../../lab/useLabRequest.js";
import { t } from "../../locales/index.js";

/**
 * What stands beside the tree until the reader asks something: how to read it, and its map if
 * two columns are enough to draw one.
 * @param {{drawing: import("../../charts/tree/types.js").Drawing, summary: import("./Result.jsx").Summary | null, isSettled: boolean}} props
 */
export function Guide({ drawing: { nodes, target }, summary, isSettled }) {
  const hasMap = summary?.columns_asked === 1 || summary?.columns_asked === 2;
  const { data } = useLabRequest("tree.regions", hasMap && isSettled ? { refit: false } : null);
  const [{ question, outcome, rows }] = nodes;
  const isWeighted =
    Boolean(lab.value.settings.class_weight) || Math.abs(sum(outcome) - rows) > 0.01;
  const leaf = !target.classes.length ? "leaf_number" : isWeighted ? "leaf_weighted" : "leaf_class";
  return (
    <>
      {hasMap && data && !data.asks_others && (
        <section class="stack tight">
          <h2>{t("tree.guide.map")}</h2>
          {data.regions && <Regions regions={data.regions} savable={false} />}
          {data.steps && <StepFunction steps={data.steps} showLine={false} savable={false} />}
        </section>
      )}
      <section class="stack tight">
        <h2>{t("tree.guide.title")}</h2>
        <ol class="tree-guide small">
          <li>
            {question
              ? t("tree.guide.start", { name: question.name })
              : t("tree.guide.no_question")}
          </li>
          <li>{t(`tree.guide.${leaf}`, { target: targetText(target) })}</li>
          {summary && (
            <li>
              {t(summary.held_out_rows ? "tree.guide.held_out" : "tree.guide.all_rows", {
                count: summary.held_out_rows,
              })}
            </li>
          )}
        </ol>
      </section>
    </>
  );
}
