/** What is predicted, from which rows, and how categories are asked about. */

import { percent } from "../../base/format.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { NumberField } from "../../ui/NumberField.jsx";
import { Select } from "../../ui/Select.jsx";
import { Switch } from "../../ui/Switch.jsx";
import { setRole } from "./work.js";

/** @import { TableProps as Props } from "./work.js" */

const SHARES = [0.1, 0.2, 0.25, 0.3, 0.4, 0.5];

/** @template {string} T @param {string} group @param {T[]} values */
export function optionsOf(group, values) {
  return values.map((value) => ({ value, label: t(`data.${group}.${value}`) }));
}

/** Choices show at once, without waiting for Python to confirm them. @param {Props} props */
export function planInView({ work, table }) {
  const chosen = Object.entries(work.plan).filter(([, value]) => value != null);
  return /** @type {typeof table.plan} */ ({ ...table.plan, ...Object.fromEntries(chosen) });
}

/** @param {Props} props */
function hasNumberTarget({ table }) {
  return table.columns.some(({ role, kind }) => role === "target" && kind === "number");
}

/** @param {Props} props */
export function TargetField(props) {
  const { work, table } = props;
  const plan = planInView(props);
  const task = table.n_classes
    ? t("data.task_classes", { count: table.n_classes })
    : t(`data.task.${table.plan.task}`);
  const transform =
    plan.transform !== "none" &&
    t(`data.transformed.${plan.transform}`, { threshold: plan.threshold ?? "…" });
  return (
    <Select
      label={t("data.target")}
      value={plan.target}
      options={table.columns.map(({ name }) => ({ value: name, label: name }))}
      onChange={(name) => name && setRole(work, table, name, "target")}
      hint={[task, transform].filter(Boolean).join(" · ")}
    />
  );
}

/** Only numbers can be read either way. @param {Props} props */
export function TaskField(props) {
  const plan = planInView(props);
  if (!hasNumberTarget(props) || plan.transform !== "none") return null;
  return (
    <Select
      label={t("data.task_label")}
      value={plan.task}
      options={optionsOf("task", ["classification", "regression"])}
      onChange={(task) => props.work.update({ plan: { task } })}
    />
  );
}

/** @param {Props} props */
export function HoldOutSwitch({ work, table: { parts } }) {
  const sizes = Object.entries(parts ?? {}).filter(([, count]) => count > 0);
  return (
    <Switch
      label={t("data.train_on_all")}
      checked={work.plan.train_on_all ?? parts?.validation === 0}
      onChange={(checked) => work.update({ plan: { train_on_all: checked } })}
      hint={
        parts &&
        t("data.part_sizes", {
          sizes: sizes.map(([part, count]) => t(`data.part_size.${part}`, { count })).join(" · "),
        })
      }
    />
  );
}

/** @param {Props} props */
export function MorePlanFields(props) {
  const { work, table } = props;
  const plan = planInView(props);
  const hasText = table.columns.some(({ role, kind }) => role === "feature" && kind === "category");
  return (
    <div class="stack">
      <Select
        label={t("data.transform_label")}
        disabled={!hasNumberTarget(props) && plan.transform === "none"}
        hint={!hasNumberTarget(props) && t("data.transform_needs_number")}
        value={plan.transform}
        options={optionsOf("transform", ["none", "log", "above"])}
        onChange={(transform) => work.update({ plan: { transform, threshold: undefined } })}
      />
      {plan.transform === "above" && (
        <NumberField
          optional
          label={t("data.threshold")}
          hint={t("data.threshold_hint")}
          value={work.plan.threshold}
          placeholder={String(table.plan.threshold ?? "")}
          onChange={(threshold) =>
            work.update({ plan: { threshold: threshold ?? undefined } }, { replace: true })
          }
        />
      )}
      <Select
        label={t("data.categories_label")}
        disabled={!hasText}
        hint={t(hasText ? `data.categories_hint.${plan.categories}` : "data.no_categories")}
        value={plan.categories}
        options={optionsOf("categories", ["sets", "one_hot", "codes"])}
        onChange={(categories) => work.update({ plan: { categories }, picks: [] })}
      />
      {table.parts?.validation !== 0 && <HeldOutFields {...props} />}
    </div>
  );
}

/** Whole groups and the latest rows cannot always both be held out. @param {Props} props */
export function GroupOrTime(props) {
  const roles = props.table.columns.map(({ role }) => role);
  if (!roles.includes("group") || !roles.includes("time") || roles.includes("holdout")) return null;
  return (
    <Select
      label={t("data.hold_out_by_label")}
      value={planInView(props).hold_out_by}
      options={optionsOf("hold_out_by", ["group", "time"])}
      onChange={(hold_out_by) => props.work.update({ plan: { hold_out_by } })}
    />
  );
}

/** @param {Props} props */
function HeldOutFields(props) {
  const { work, table } = props;
  const plan = planInView(props);
  if (table.marker_labels.length > 0) {
    return (
      <Select
        label={t("data.validation_label")}
        disabled={table.marker_labels.length > 2}
        value={plan.validation_label}
        options={table.marker_labels.map((value) => ({ value, label: value || t("data.empty") }))}
        onChange={(label) => work.update({ plan: { validation_label: label } })}
      />
    );
  }
  const shares = [...new Set([...SHARES, plan.validation_share])].sort();
  const hasRole = (/** @type {string} */ wanted) =>
    table.columns.some(({ role }) => role === wanted);
  const isByTime = hasRole("time");
  const isByGroup = hasRole("group") && !(isByTime && plan.hold_out_by === "time");
  const latest = t(isByGroup ? "data.latest_groups" : "data.latest_rows");
  const drawn = t(isByGroup ? "data.seed_of_groups" : "data.seed", { seed: plan.seed });
  return (
    <div class="stack tight">
      <GroupOrTime {...props} />
      <Select
        label={t("data.validation_share")}
        hint={isByTime ? latest : drawn}
        value={plan.validation_share}
        options={shares.map((value) => ({ value, label: percent(value, 0) }))}
        onChange={(share) => work.update({ plan: { validation_share: share } })}
      />
      {!isByTime && (
        <div>
          <Button
            small
            icon="shuffle"
            onClick={() => work.update({ plan: { seed: plan.seed + 1 } })}
          >
            {t("data.draw_again")}
          </Button>
        </div>
      )}
    </div>
  );
}
