import { percent, short } from "../../base/format.js";
import { BarChart } from "../../charts/BarChart.jsx";
import { scoreText } from "../../charts/scores.js";
import { conditionText, targetText } from "../../charts/tree/words.js";
import { t } from "../../locales/index.js";
import { DataTable } from "../../ui/DataTable.jsx";
import { Fold } from "../../ui/Fold.jsx";
import { Message } from "../../ui/Message.jsx";
import { Notices } from "../../ui/Notices.jsx";
import { Segmented } from "../../ui/Segmented.jsx";
import { Select } from "../../ui/Select.jsx";
import { ColumnSelect, RateSlider, Redraw } from "./experiment.jsx";

/** @import { Comparison, PolicyRow } from "namulab/bridge/missing_studies" */
/** @import { FigureProps } from "./types.js" */

const CAUSES = ["random", "column", "label"];

/** @param {Comparison} data */
function whatWasDone({ cause, rate, column, missing, target }) {
  const { kind, by, where, above } = cause;
  const name = targetText(target);
  const label = by === null ? `${name} > ${short(above)}` : `${name} = ${by}`;
  return t(kind === "random" ? "missing.punch.did_randomly" : "missing.punch.did_where", {
    column: column || t("missing.each_column"),
    rate: percent(rate, 0),
    where: where ? conditionText(where) : label,
    missing: percent(missing, 0),
  });
}

/** @param {{data: Comparison}} props */
function Details({ data }) {
  /** @param {PolicyRow} scores */
  const root = ({ root, after }) =>
    root ? conditionText(root, 3) : after === null ? t("missing.punch.refuses") : "–";
  const someAbstain = data.policies.some(({ abstained }) => abstained > 0);
  return (
    <Fold compact title={t("missing.punch.details")}>
      <DataTable
        caption={t("missing.punch.details")}
        hideCaption
        rows={data.policies}
        columns={[
          {
            key: "policy",
            label: t("missing.policy"),
            render: ({ policy }) => t(`lab.policy.${policy}`),
          },
          { key: "root", label: t("missing.punch.root"), render: root },
          ...(someAbstain
            ? [{ key: "abstained", label: t("missing.abstained"), numeric: true }]
            : []),
        ]}
      />
    </Fold>
  );
}

/** Gaps punched by a chosen cause, and every policy's held-out score. @param {FigureProps<"missing_studies.compare">} props */
export function PolicyComparison({ data, choice, onChoose }) {
  const { kind, by, choices } = data.cause;
  /** @type {("before" | "after" | "in_use")[]} */
  const stages = data.leak ? ["before", "after", "in_use"] : ["before", "after"];
  const isShare = data.metric === "accuracy";
  /** @param {number | null | undefined} score */
  const format = (score) => scoreText(data.metric, score);
  const answering = data.policies.filter(({ after }) => after !== null);
  const [first] = data.policies;
  const policy = t(`lab.policy.${first.policy}`);
  return (
    <div class="stack">
      <Segmented
        label={t("missing.punch.cause")}
        value={CAUSES.find((cause) => cause === choice.cause) ?? kind}
        options={CAUSES.map((cause) => ({
          value: cause,
          label: t(`missing.punch.causes.${cause}`),
        }))}
        onChange={(cause) => onChoose({ cause, by: undefined, rate: undefined })}
      />
      <div class="columns experiment-controls">
        <ColumnSelect data={data} onChange={(column) => onChoose({ column })} />
        {choices.length > 0 && (
          <Select
            label={t(kind === "label" ? "missing.punch.by_class" : "missing.punch.by_column")}
            value={by}
            options={choices.map((name) => ({ value: name, label: name }))}
            onChange={(name) => onChoose({ by: name })}
          />
        )}
        <RateSlider
          label={t("missing.punch.rate")}
          rate={choice.rate ?? data.rate}
          onChange={(rate) => onChoose({ rate }, { replace: true })}
        />
      </div>
      <Notices notices={data.notices} />
      <p aria-live="polite">
        {whatWasDone(data)}{" "}
        {kind !== "label" &&
          data.rate > 0 &&
          format(first.after) === format(first.before) &&
          first.root &&
          !first.root.name.startsWith(data.column) &&
          t("missing.punch.asks_other", { policy, question: conditionText(first.root, 3) })}
      </p>
      {data.leak && (
        <Message kind="warning">
          {t(`missing.punch.leak.${data.leak}`, {
            policy,
            after: format(first.after),
            in_use: format(first.in_use),
          })}
        </Message>
      )}
      <BarChart
        description={t("missing.punch.chart")}
        valueLabel={t(`missing.punch.scale.${data.metric}`)}
        series={stages.map((stage) => ({
          label: t(`missing.punch.stage.${stage}`),
          color: `var(--series-${{ before: 2, after: 0, in_use: 1 }[stage]})`,
        }))}
        rows={answering.map((scores) => ({
          label: t(`lab.policy.${scores.policy}`),
          values: stages.map((stage) => scores[stage]),
        }))}
        format={format}
        max={isShare ? 1 : 0}
      />
      {answering.length < data.policies.length && (
        <p class="small muted">{t("missing.punch.error_refuses")}</p>
      )}
      <Redraw data={data} seed={choice.seed} onChange={(seed) => onChoose({ seed })} />
      <Details data={data} />
    </div>
  );
}
