/** The setting that matters most to a method, with the curves of three of its values. */
import { LineChart } from "../../charts/LineChart.jsx";
import { t } from "../../locales/index.js";
import { NumberField } from "../../ui/NumberField.jsx";
import { Pending } from "../../ui/Pending.jsx";
import { RequestError } from "../../ui/RequestError.jsx";
import { errorAxes, partsOf, pointsOf } from "./ErrorCurve.jsx";
import { adjust, MOST_TREES, recipe } from "./recipe.js";
import { useGrowth } from "./useGrowth.js";

/** @import { EnsembleGrowth } from "namulab/bridge/forest" */

const RATES = { boosting: [0.01, 0.1, 1], adaboost: [0.1, 0.5, 1] };

/** One column, the square root and all, which is bagging. @param {number} columns */
function columnCounts(columns) {
  return [...new Set([1, Math.max(Math.floor(Math.sqrt(columns)), Math.min(2, columns)), columns])];
}

/** @param {{growth: EnsembleGrowth}} props */
function Curves({ growth: { columns, metric } }) {
  const { method } = recipe.value;
  const key = method === "forest" ? "tried" : "rate";
  const values = method === "forest" ? columnCounts(columns) : RATES[method];
  /** @param {number} place */
  const changed = (place) => (place < values.length ? { [key]: values[place] } : null);
  const rivals = [useGrowth(changed(0), 1), useGrowth(changed(1), 2), useGrowth(changed(2), 3)];
  const failed = rivals.find(({ error }) => error);
  const first = rivals[0].growth;
  if (failed) return <RequestError error={failed.error} retry={failed.retry} />;
  if (!first) return <Pending height={260} />;
  const [part] = partsOf(first);
  const series = values.map((value, place) => ({
    label: t(
      `forest.compare.${key === "tried" && value === columns ? "bagging" : `${key}_value`}`,
      { count: value },
    ),
    points: pointsOf(rivals[place].growth?.errors[part] ?? []),
    dots: false,
  }));
  return (
    <div class="stack tight">
      <LineChart
        {...errorAxes(metric)}
        description={t("forest.compare.chart")}
        height={240}
        series={series}
      />
      <p class="small muted">{t("forest.compare.rows", { part: t(`forest.part.${part}`) })}</p>
    </div>
  );
}

/** @param {{growth: EnsembleGrowth | null, isSettled: boolean}} props */
export function Compared({ growth, isSettled }) {
  const { method, trees, tried, rate } = recipe.value;
  return (
    <div class="stack forest-compare">
      <div class="forest-fields">
        {method === "forest" ? (
          <NumberField
            optional
            integer
            label={t("forest.compare.tried")}
            hint="max_features"
            min={1}
            max={growth?.columns}
            value={tried}
            placeholder={String(growth?.columns_tried ?? "")}
            onChange={(next) => adjust({ tried: next })}
          />
        ) : (
          <NumberField
            label={t("forest.compare.rate")}
            hint="learning_rate"
            min={0.001}
            max={2}
            value={rate}
            onChange={(next) => adjust({ rate: next })}
          />
        )}
        <NumberField
          integer
          label={t("forest.compare.trees")}
          hint="n_estimators"
          min={1}
          max={MOST_TREES}
          value={trees}
          onChange={(next) => adjust({ trees: next })}
        />
      </div>
      {growth && isSettled ? <Curves growth={growth} /> : <Pending height={260} />}
    </div>
  );
}
