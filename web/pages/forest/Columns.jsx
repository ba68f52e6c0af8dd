/** Which columns an ensemble leans on, and what it makes of each. */
import { useState } from "preact/hooks";
import { percent, short } from "../../base/format.js";
import { BarChart } from "../../charts/BarChart.jsx";
import { LineChart } from "../../charts/LineChart.jsx";
import { scoreText } from "../../charts/scores.js";
import { dateText, targetText } from "../../charts/tree/words.js";
import { useLabRequest } from "../../lab/useLabRequest.js";
import { t } from "../../locales/index.js";
import { Answered } from "../../ui/Answered.jsx";
import { classColor } from "../../ui/classes.js";
import { Select } from "../../ui/Select.jsx";

/** @typedef {{lab: import("namulab/bridge/lab").LabSpec | null}} Props */

const MOST_CLASSES_DRAWN = 10;

/** @param {Props} props */
export function Importance({ lab }) {
  const answer = useLabRequest("forest.importances", lab && { lab });
  return (
    <Answered answer={answer} height={260}>
      {({ names, all_columns, impurity, shuffled, metric, rows, is_held_out }) => (
        <>
          <BarChart
            description={t("forest.importance.impurity")}
            valueLabel={t("forest.importance.impurity")}
            format={percent}
            rows={names.map((label, place) => ({ label, values: [impurity[place]] }))}
          />
          <BarChart
            description={t("forest.importance.shuffled", { metric: t(`metrics.${metric}`) })}
            valueLabel={t("forest.importance.shuffled", { metric: t(`metrics.${metric}`) })}
            format={(value) => scoreText(metric, value)}
            rows={names.map((label, place) => ({
              label,
              values: [shuffled.worsening[place]],
              errors: [shuffled.spread[place]],
            }))}
          />
          <p class="small muted">
            {t(is_held_out ? "forest.importance.held_out" : "forest.importance.training", { rows })}{" "}
            {names.length < all_columns &&
              t("forest.importance.listed", { count: names.length, all: all_columns })}
          </p>
        </>
      )}
    </Answered>
  );
}

/** @param {{dependence: import("namulab/bridge/forest").Dependence}} props */
function DependenceChart({ dependence: { column, feature, levels, values, answers, target } }) {
  const description = t("forest.dependence.chart", { column });
  const hasClasses = target.classes.length > 0;
  const name = hasClasses ? t("forest.dependence.probability") : targetText(target);
  const series = hasClasses
    ? target.classes
        .slice(0, MOST_CLASSES_DRAWN)
        .map((label, code) => ({ label: String(label), color: classColor(code) }))
    : [{ label: name }];
  if (levels.length > 0) {
    const rows = levels.map((label, place) => ({
      label,
      values: answers[place].slice(0, series.length),
    }));
    return (
      <BarChart
        description={description}
        valueLabel={name}
        series={series}
        rows={rows}
        format={(value) => short(value, 3)}
      />
    );
  }
  return (
    <LineChart
      description={description}
      xLabel={column}
      yLabel={name}
      height={260}
      formatX={feature.kind === "date" ? dateText : undefined}
      series={series.map((each, code) => ({
        ...each,
        points: values.map((x, place) => ({ x, y: answers[place][code] })),
      }))}
    />
  );
}

/** @param {Props} props */
export function Dependence({ lab }) {
  const [column, setColumn] = useState(/** @type {string | null} */ (null));
  const answer = useLabRequest("forest.dependence", lab && { lab, column });
  return (
    <Answered answer={answer} height={300}>
      {(data) => (
        <>
          <Select
            label={t("forest.dependence.column")}
            value={data.column}
            options={data.names.map((value) => ({ value, label: value }))}
            onChange={setColumn}
          />
          <DependenceChart dependence={data} />
          <p class="small muted">{t("forest.dependence.about", { rows: data.rows })}</p>
        </>
      )}
    </Answered>
  );
}
