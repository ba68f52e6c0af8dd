import "./CurvesPanel.css";
import { query, setQuery } from "../../base/router.js";
import { ImpurityCurves, measureName } from "../../charts/ImpurityCurves.jsx";
import { useRequest } from "../../engine/useRequest.js";
import { t } from "../../locales/index.js";
import { Answered } from "../../ui/Answered.jsx";
import { Segmented } from "../../ui/Segmented.jsx";
import { Select } from "../../ui/Select.jsx";

const MEASURES = ["gini", "entropy", "misclassification"];

/**
 * A node, or a split, on the impurity curves.
 * @param {{nodes: number[][], classes: readonly (string | number | boolean)[], criterion: string, nats: boolean}} props `nodes` holds each child's class weights.
 */
export function CurvesPanel({ nodes, classes, criterion, nats }) {
  const measure = MEASURES.find((name) => name === query.value.measure) ?? criterion;
  const wanted = classes.map(String).indexOf(query.value.class);
  const chosen = wanted < 0 ? Math.min(1, classes.length - 1) : wanted;
  const answer = useRequest("split.curves", { children: nodes, chosen, nats });
  return (
    <Answered answer={answer} height={400}>
      {(data) => (
        <div class="curves-panel">
          <div class="card">
            <ImpurityCurves curves={data} measure={measure} className={String(classes[chosen])} />
          </div>
          <div class="stack">
            <Segmented
              label={t("split.curves.measure")}
              value={measure}
              options={Object.keys(data.measures).map((value) => ({
                value,
                label: measureName(value),
              }))}
              onChange={(name) => setQuery({ measure: name }, { replace: true })}
            />
            <p class="small">
              {t(nodes.length > 1 ? "split.curves.about_split" : "split.curves.about_node")}
            </p>
            {measure === "misclassification" && (
              <p class="small">{t("split.curves.about_error")}</p>
            )}
            {classes.length > 2 && (
              <Select
                label={t("split.curves.class")}
                hint={t("split.curves.against_rest")}
                value={chosen}
                options={classes.map((name, value) => ({ value, label: String(name) }))}
                onChange={(at) => setQuery({ class: String(classes[at]) }, { replace: true })}
              />
            )}
          </div>
        </div>
      )}
    </Answered>
  );
}
