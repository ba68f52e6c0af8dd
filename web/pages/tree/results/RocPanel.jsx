import "./curves.css";
import { fixed, percent, short } from "../../../base/format.js";
import { query, setQuery } from "../../../base/router.js";
import { LineChart } from "../../../charts/LineChart.jsx";
import { scoreText } from "../../../charts/scores.js";
import { useLabRequest } from "../../../lab/useLabRequest.js";
import { rich, t } from "../../../locales/index.js";
import { Answered } from "../../../ui/Answered.jsx";
import { seriesColor } from "../../../ui/classes.js";
import { DataTable } from "../../../ui/DataTable.jsx";
import { Message } from "../../../ui/Message.jsx";
import { Slider } from "../../../ui/Slider.jsx";
import { Stat } from "../../../ui/Stat.jsx";
import { Term } from "../../../ui/Term.jsx";
import { PositiveClass } from "./PositiveClass.jsx";
import { chosenPositive } from "./scores.js";

const USUAL_THRESHOLD = 0.5;
const SCORES = /** @type {const} */ (["accuracy", "precision", "recall", "f1"]);
const DIAGONAL = [0, 1].map((rate) => ({ x: rate, y: rate }));

export function RocPanel() {
  const answer = useLabRequest("results.roc", { positive: chosenPositive() });
  return (
    <Answered answer={answer} height={420}>
      {(roc) => {
        if (!roc) return null;
        const {
          target: { classes },
          positive,
          rows,
          is_held_out,
          curve,
        } = roc;
        const label = String(classes[positive]);
        const scored = t(is_held_out ? "curves.held_out" : "curves.training", { count: rows });
        return (
          <div class="stack tight roc-panel">
            <PositiveClass classes={classes} positive={positive} />
            {curve ? (
              <Curve curve={curve} label={label} scored={scored} />
            ) : (
              <Message>{t("curves.roc.one_sided", { label, scored })}</Message>
            )}
          </div>
        );
      }}
    </Answered>
  );
}

/** @param {{curve: import("namulab/bridge/results").RocCurve, label: string, scored: string}} props */
function Curve({ curve: { false_positive_rate, recall, area, decisions }, label, scored }) {
  const last = decisions.threshold.length - 1;
  const linked = Number.parseFloat(query.value.threshold);
  const at = Math.round(last * (linked >= 0 && linked <= 1 ? linked : USUAL_THRESHOLD));
  const [found, missed, alarms, cleared] = decisions.confusion[at].map((rows) => short(rows, 6));
  const other = t("curves.roc.other");
  return (
    <>
      <p>
        {rich("curves.roc.area", {
          curve: <Term id="roc">{t("curves.roc.name")}</Term>,
          label,
          scored,
          area: <mark>{fixed(area)}</mark>,
        })}
      </p>
      <LineChart
        description={t("curves.roc.description", { label, area: fixed(area) })}
        xLabel={t("curves.roc.across")}
        yLabel={t("curves.roc.up")}
        xDomain={[0, 1]}
        yDomain={[0, 1]}
        formatX={(rate) => percent(rate, 0)}
        formatY={(rate) => percent(rate, 0)}
        height={230}
        series={[
          {
            label: t("curves.roc.tree", { area: fixed(area) }),
            points: recall.map((y, corner) => ({ x: false_positive_rate[corner], y })),
          },
          { label: t("curves.roc.chance"), points: DIAGONAL, color: seriesColor(2) },
        ]}
      >
        {({ x, y }) => (
          <circle
            cx={x(decisions.false_positive_rate[at])}
            cy={y(decisions.recall[at])}
            r="7"
            fill="var(--highlight)"
            stroke="var(--ink)"
            stroke-width="2"
          />
        )}
      </LineChart>
      <Slider
        label={t("curves.roc.threshold")}
        value={at}
        min={0}
        max={last}
        format={(step) => percent(decisions.threshold[step], 0)}
        onChange={(step) => setQuery({ threshold: decisions.threshold[step] }, { replace: true })}
      />
      <div class="roc-scores">
        {SCORES.map((metric) => (
          <Stat
            key={metric}
            label={t(`metrics.${metric}`)}
            value={scoreText(metric, decisions[metric][at])}
          />
        ))}
      </div>
      <DataTable
        hideCaption
        caption={t("results.confusion.caption")}
        columns={[
          { key: "truth", label: t("results.confusion.actual") },
          { key: "yes", group: t("results.confusion.predicted"), label, numeric: true },
          { key: "no", group: t("results.confusion.predicted"), label: other, numeric: true },
        ]}
        rows={[
          { truth: label, yes: found, no: missed },
          { truth: other, yes: alarms, no: cleared },
        ]}
      />
      <p class="muted">
        {rich("curves.roc.rule", {
          label,
          threshold: <Term id="decision-threshold">{t("curves.roc.threshold_word")}</Term>,
        })}
      </p>
    </>
  );
}
