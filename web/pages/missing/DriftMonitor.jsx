import { count, percent, short } from "../../base/format.js";
import { BarChart } from "../../charts/BarChart.jsx";
import { LineChart } from "../../charts/LineChart.jsx";
import { scoreText } from "../../charts/scores.js";
import { predictionText, ruleText } from "../../charts/tree/words.js";
import { policyOptions } from "../../lab/settings/policies.js";
import { t } from "../../locales/index.js";
import { DataTable } from "../../ui/DataTable.jsx";
import { Fold } from "../../ui/Fold.jsx";
import { Notices } from "../../ui/Notices.jsx";
import { Select } from "../../ui/Select.jsx";
import { ColumnSelect, RateSlider, Redraw } from "./experiment.jsx";

/** @import { Drift } from "namulab/bridge/missing_studies" */
/** @import { Serving } from "namulab/study/drift" */
/** @import { FigureProps } from "./types.js" */

// The marks' labels stand above the curves.
const HEADROOM = 1.25;
const SLICES = /** @type {const} */ (["overall", "with_gaps", "without_gaps"]);

/** The table's own gaps, or having to blank whole rows, can show in the rounded share. @param {Serving} serving */
const differsFromSlider = ({ missing, rate }) => percent(missing, 0) !== percent(rate, 0);

/** @param {Drift} data @returns {(error: number | null) => string} */
const errorFormat =
  ({ metric }) =>
  (error) =>
    scoreText(metric, error);

/** @param {Serving} serving */
const servedAt = ({ rate }) => t("missing.drift.at", { rate: percent(rate, 0) });

/** @param {{data: Drift}} props */
function ErrorCurves({ data }) {
  const scale = t(`missing.drift.scale.${data.metric}`);
  // The error of a row or two would be a spike that dwarfs the trend.
  const fewestRows = Math.min(5, data.held_out_rows / 10);
  const series = SLICES.map((slice) => ({
    label: t(`missing.drift.slice.${slice}`),
    points: data.curve.flatMap(({ rate, [slice]: { rows, error } }) =>
      error === null || rows < fewestRows ? [] : [{ x: rate, y: error }],
    ),
  }));
  const highest = Math.max(0, ...series.flatMap(({ points }) => points.map(({ y }) => y)));
  const servings = [data.usual, data.drifted];
  return (
    <div class="columns">
      <LineChart
        description={t("missing.drift.chart")}
        xLabel={t("missing.drift.served_at")}
        yLabel={scale}
        series={series}
        yDomain={[0, Math.min(HEADROOM * highest || 1, data.metric === "error" ? 1 : Infinity)]}
        formatX={(rate) => percent(rate, 0)}
        formatY={(error) => (data.metric === "error" ? percent(error, 0) : short(error))}
        marks={[
          { x: data.usual.rate, label: t("missing.drift.trained") },
          { x: data.drifted.rate, label: t("missing.drift.now"), strong: true },
        ]}
      />
      <DataTable
        caption={scale}
        rows={SLICES}
        columns={[
          {
            key: "slice",
            label: t("common.rows"),
            render: (slice) => t(`missing.drift.slice.${slice}`),
          },
          ...servings.map((serving, index) => ({
            key: String(index),
            label: servedAt(serving),
            numeric: true,
            render: (/** @type {(typeof SLICES)[number]} */ slice) => (
              <>
                <b>{errorFormat(data)(serving[slice].error)}</b>
                <br />
                <span class="muted">{t("common.row_count", { count: serving[slice].rows })}</span>
              </>
            ),
          })),
        ]}
      />
    </div>
  );
}

/** @param {Drift["leaves"][number]} end A leaf, or a question at which rows abstain. */
function wayTo({ rule, is_leaf }) {
  if (is_leaf) return ruleText(rule);
  return t(`missing.drift.${rule.length > 0 ? "stop_after" : "stop_at_root"}`, {
    rule: ruleText(rule),
  });
}

/** @param {{data: Drift}} props */
function Occupancy({ data }) {
  const { leaves, occupied } = data;
  /** @param {Drift["leaves"][number]} leaf @param {number} index */
  const name = ({ is_leaf, prediction }, index) =>
    t(`missing.drift.${is_leaf ? "leaf" : "stop"}`, {
      number: index + 1,
      prediction: predictionText(data.target, prediction),
    });
  return (
    <div class="stack tight">
      <p>
        <strong>{t("missing.drift.without_labels")}</strong>{" "}
        {t("missing.drift.shift", { shift: percent(data.shift) })}{" "}
        {occupied > leaves.length &&
          t("missing.drift.most_shifted", { count: leaves.length, occupied })}
      </p>
      <BarChart
        description={t("missing.drift.occupancy")}
        valueLabel={t("missing.drift.occupancy")}
        series={[
          { label: servedAt(data.usual), color: "var(--series-2)" },
          { label: servedAt(data.drifted), color: "var(--series-0)" },
        ]}
        rows={leaves.map((leaf, index) => ({ label: name(leaf, index), values: leaf.shares }))}
        format={(share) => percent(share)}
      />
    </div>
  );
}

/** A tree trained on few gaps and served many. @param {FigureProps<"missing_studies.drift">} props */
export function DriftMonitor({ data, choice, onChoose }) {
  const { usual, drifted } = data;
  const format = errorFormat(data);
  return (
    <div class="stack">
      <div class="columns experiment-controls">
        <ColumnSelect data={data} onChange={(column) => onChoose({ column })} />
        <Select
          label={t("missing.policy")}
          value={data.policy}
          options={policyOptions(data.policies)}
          onChange={(policy) => onChoose({ policy })}
        />
        <RateSlider
          label={t("missing.drift.trained_at")}
          rate={choice.trained_at ?? usual.rate}
          onChange={(rate) => onChoose({ trained_at: rate }, { replace: true })}
        />
        <RateSlider
          label={t("missing.drift.served_at")}
          rate={choice.served_at ?? drifted.rate}
          onChange={(rate) => onChoose({ served_at: rate }, { replace: true })}
        />
      </div>
      <Notices notices={data.notices} />
      <p aria-live="polite">
        <mark>
          {t(`missing.drift.result.${usual.rate === drifted.rate ? "none" : data.metric}`, {
            usual: percent(usual.missing, 0),
            drifted: percent(drifted.missing, 0),
            before: format(usual.overall.error),
            after: format(drifted.overall.error),
          })}
        </mark>{" "}
        {drifted.abstained > 0 && t("missing.drift.abstained", { rows: count(drifted.abstained) })}
      </p>
      {[usual, drifted].some(differsFromSlider) && (
        <p class="small muted">{t("missing.drift.as_counted", { rows: data.held_out_rows })}</p>
      )}
      <ErrorCurves data={data} />
      <Occupancy data={data} />
      <Redraw data={data} seed={choice.seed} onChange={(seed) => onChoose({ seed })} />
      <Fold compact title={t("missing.drift.rules")}>
        <ol class="small">
          {data.leaves.map((leaf, index) => (
            <li key={index}>{wayTo(leaf)}</li>
          ))}
        </ol>
      </Fold>
    </div>
  );
}
