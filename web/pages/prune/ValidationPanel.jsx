import "./ValidationPanel.css";
import { setQuery } from "../../base/router.js";
import { BY_CLASS } from "../../charts/scores.js";
import { metricText } from "../../lab/size/metric.js";
import { labNames, tableBoundKeys } from "../../lab/state.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Message } from "../../ui/Message.jsx";
import { NumberField } from "../../ui/NumberField.jsx";
import { Select } from "../../ui/Select.jsx";
import { FoldPicture } from "./FoldPicture.jsx";

/** @import { LabSpec } from "namulab/bridge/lab" */
/** @import { PruningStudy } from "namulab/bridge/prune" */
/** @import { Scheme } from "namulab/bridge/validation" */

const KINDS = ["holdout", "kfold", "stratified", "grouped", "time"];
const USUAL_FOLDS = 5;
const MOST_FOLDS = 50;

/** The way of validating that an address names. @param {Record<string, string>} address @returns {Scheme} */
export function schemeOf({ cv, folds, shuffle }) {
  return {
    kind: KINDS.includes(cv) ? cv : undefined,
    count: Math.min(Number.parseInt(folds, 10), MOST_FOLDS) || USUAL_FOLDS,
    seed: Number.parseInt(shuffle, 10) || 0,
  };
}

/** @param {PruningStudy} pruning */
export function schemeText(pruning) {
  const { kind, folds, path } = pruning;
  const count = kind === "holdout" ? [] : [t("prune.folds.count", { count: folds })];
  const metric = metricText(pruning, path.drawing.target);
  return [t(`prune.folds.kind.${kind}`), ...count, metric].join(" · ");
}

tableBoundKeys.add("positive");

/** @param {{pruning: PruningStudy}} props */
function ClassSelect({ pruning: { positive, path } }) {
  const labels = path.drawing.target.classes.map(String);
  const mean = labels.length > 2 ? [{ value: -1, label: t("prune.all_classes") }] : [];
  return (
    <Select
      label={t("prune.positive")}
      value={positive ?? -1}
      options={[...mean, ...labels.map((label, value) => ({ value, label }))]}
      onChange={(index) => setQuery({ positive: labNames.peek().own(labels[index] ?? null) })}
    />
  );
}

/** @param {{lab: LabSpec, pruning: PruningStudy, scheme: Scheme}} props */
export function ValidationPanel({ lab, pruning, scheme }) {
  const kind = scheme.kind ?? pruning.kind;
  return (
    <div class="stack">
      <div class="row fold-controls">
        <Select
          label={t("prune.metric")}
          value={pruning.metric}
          options={pruning.metrics.map((value) => ({ value, label: t(`metrics.${value}`) }))}
          onChange={(metric) => setQuery({ metric })}
        />
        {BY_CLASS.includes(pruning.metric) && <ClassSelect pruning={pruning} />}
        <Select
          label={t("prune.folds.method")}
          value={kind}
          options={KINDS.map((value) => ({ value, label: t(`prune.folds.kind.${value}`) }))}
          onChange={(cv) => setQuery({ cv })}
        />
        {kind !== "holdout" && (
          <NumberField
            label={t("prune.folds.count_label")}
            value={scheme.count}
            integer
            min={2}
            max={MOST_FOLDS}
            onChange={(folds) => setQuery({ folds }, { replace: true })}
          />
        )}
        {kind !== "holdout" && kind !== "time" && (
          <Button icon="shuffle" onClick={() => setQuery({ shuffle: (scheme.seed ?? 0) + 1 })}>
            {t("prune.folds.shuffle")}
          </Button>
        )}
      </div>
      {!pruning.curve && <Message kind="error" notice={pruning.notices[0]} />}
      <FoldPicture lab={lab} scheme={scheme} />
      {kind !== "holdout" && pruning.rows.validation > 0 && (
        <p class="muted small">
          {t("prune.folds.training_only", { count: pruning.rows.validation })}
        </p>
      )}
      <p class="muted small">{t("prune.folds.choices")}</p>
    </div>
  );
}
