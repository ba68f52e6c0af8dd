import "./study.css";
import { useState } from "preact/hooks";
import { percent } from "../../../base/format.js";
import { BarChart } from "../../../charts/BarChart.jsx";
import { scoreName, scoreText } from "../../../charts/scores.js";
import { labHref } from "../../../lab/address.js";
import { useLabRequest } from "../../../lab/useLabRequest.js";
import { rich, t } from "../../../locales/index.js";
import { Answered } from "../../../ui/Answered.jsx";
import { Button } from "../../../ui/Button.jsx";
import { seriesColor } from "../../../ui/classes.js";
import { Message } from "../../../ui/Message.jsx";
import { RequestError } from "../../../ui/RequestError.jsx";
import { Select } from "../../../ui/Select.jsx";
import { Switch } from "../../../ui/Switch.jsx";

/** @import { ColumnImportance as Column, Importances } from "namulab/bridge/study" */

const MOST_SHOWN = 10;
const FEWEST_SHOWN = 5;
// Fewer take no more room than the button that would show them.
const FEWEST_HIDDEN = 3;

/** @param {Column} column */
const labelOf = ({ name, is_noise }) => (is_noise ? t(`study.importance.noise.${name}`) : name);

/** @param {{importances: Importances, shown: Column[], onMetric: (metric: string) => void}} props */
function Bars({ importances: { metric, metrics, positive, score }, shown, onMetric }) {
  const permutation = t("study.importance.permutation");
  return (
    <div class="columns">
      <section class="stack tight">
        <h3>{t("study.importance.impurity")}</h3>
        <BarChart
          description={t("study.importance.impurity")}
          valueLabel={t("study.importance.impurity_axis")}
          rows={shown.map((column) => ({ label: labelOf(column), values: [column.impurity] }))}
          format={percent}
        />
      </section>
      <section class="stack tight">
        <h3>{permutation}</h3>
        {score === null ? (
          <Message>{t("study.importance.needs_held_out")}</Message>
        ) : (
          <BarChart
            description={permutation}
            valueLabel={t("study.importance.permutation_axis", {
              metric: scoreName(metric, positive),
            })}
            format={(value) => scoreText(metric, value, score)}
            series={[{ label: permutation, color: seriesColor(1) }]}
            rows={shown.map((column) => ({
              label: labelOf(column),
              values: [column.worsening],
              errors: [column.spread],
            }))}
          />
        )}
        {score !== null && (
          <div class="study-score no-print">
            <Select
              label={t("prune.metric")}
              value={metric}
              options={metrics.map((value) => ({ value, label: t(`metrics.${value}`) }))}
              onChange={onMetric}
            />
          </div>
        )}
      </section>
    </div>
  );
}

/** @param {{columns: Column[]}} props */
function NoiseVerdict({ columns }) {
  const noise = columns.filter((column) => column.is_noise);
  if (noise.length === 0) return null;
  const shares = Object.fromEntries(noise.map(({ name, impurity }) => [name, percent(impurity)]));
  if (noise.some(({ impurity }) => impurity > 0)) {
    return <Message>{t("study.importance.fooled", shares)}</Message>;
  }
  const harder = labHref("tree", { source: { sample: "diabetes" } });
  return (
    <Message>
      {rich("study.importance.not_fooled", {
        table: <a href={harder}>{t("study.importance.harder")}</a>,
      })}
    </Message>
  );
}

/**
 * Impurity importance beside held-out permutation importance, and what noise does to each.
 * @param {{lab: import("namulab/bridge/lab").LabSpec, positive?: string}} props
 */
export function Importance({ lab, positive }) {
  const [asked, setAsked] = useState({ metric: "", noise: false, seed: 0, in_full: false });
  const [showsAll, setShowsAll] = useState(false);
  const answer = useLabRequest("study.importance", { lab, positive, ...asked });
  const { data, error, retry } = answer;
  if (!data) return <Answered answer={answer} height={280} />;
  const leading = data.columns.filter(
    ({ is_noise, impurity }, at) => is_noise || at < (impurity > 0 ? MOST_SHOWN : FEWEST_SHOWN),
  );
  const isLong = data.columns.length - leading.length >= FEWEST_HIDDEN;
  const shown = isLong && !showsAll ? leading : data.columns;
  const hidden = data.columns.length - shown.length;
  return (
    <div class="study stack">
      <p>{t("study.importance.intro")}</p>
      <div class="row no-print">
        {/* A small tree rarely stoops to noise, so the experiment starts without limits. */}
        <Button
          icon={asked.noise ? "minus" : "plus"}
          onClick={() => setAsked({ ...asked, noise: !asked.noise, in_full: !asked.noise })}
        >
          {t(asked.noise ? "study.importance.remove_noise" : "study.importance.add_noise")}
        </Button>
        {asked.noise && (
          <Button icon="shuffle" onClick={() => setAsked({ ...asked, seed: asked.seed + 1 })}>
            {t("study.importance.other_noise")}
          </Button>
        )}
        {data.is_limited && (
          <Switch
            label={t("study.importance.in_full")}
            checked={asked.in_full}
            onChange={(in_full) => setAsked({ ...asked, in_full })}
          />
        )}
      </div>
      <RequestError error={error} retry={retry} />
      <NoiseVerdict columns={data.columns} />
      <Bars
        importances={data}
        shown={shown}
        onMetric={(metric) => setAsked({ ...asked, metric })}
      />
      {hidden > 0 && (
        <div>
          <Button small kind="quiet" onClick={() => setShowsAll(true)}>
            {t("study.importance.more", { count: hidden })}
          </Button>
        </div>
      )}
      <p class="muted small">
        {data.score !== null &&
          t("study.importance.method", {
            score: scoreText(data.metric, data.score),
            repeats: data.repeats,
          })}{" "}
        {t("study.importance.caution")}
      </p>
    </div>
  );
}
