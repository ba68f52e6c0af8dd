import { count } from "../../base/format.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { DataTable } from "../../ui/DataTable.jsx";
import { Select } from "../../ui/Select.jsx";
import { GroupOrTime, optionsOf } from "./PlanFields.jsx";
import { choiceFor, setKind, setRole } from "./work.js";

/** @import { Column, Description, Kind, Role, Work } from "./work.js" */

/** @type {Kind[]} */
const KINDS = ["number", "category", "date"];
/** @type {Role[]} */
const ROLES = ["feature", "target", "ignored", "weight", "group", "time", "holdout"];

/** Each column's type, gaps and role. @param {{work: Work, table: Description}} props */
export function ColumnList({ work, table }) {
  /** @param {Column} column */
  const kindOf = ({ name, kind, role }) => (
    <Select
      hideLabel
      label={t("data.kind_of", { name })}
      value={choiceFor(work.reading.kinds, name) ?? kind}
      options={optionsOf("kind", KINDS)}
      onChange={(chosen) => setKind(work, name, chosen, role === "target")}
    />
  );
  /** The target is changed by making another column the target. @param {Column} column */
  const roleOf = ({ name, role }) => (
    <Select
      hideLabel
      label={t("data.role_of", { name })}
      value={role === "target" ? role : (choiceFor(work.plan.roles, name) ?? role)}
      options={optionsOf("role", role === "target" ? [role] : ROLES)}
      onChange={(chosen) => setRole(work, table, name, chosen)}
    />
  );
  /** @param {Column} column */
  const valuesOf = ({ name, role, gaps, levels, examples, strays, left_out }) => (
    <div class="data-values">
      <span class="data-examples">
        {examples.map((text) => (
          <span key={text}>{text}</span>
        ))}
        {levels > examples.length && t("data.of_levels", { count: levels })}
      </span>
      {gaps > 0 && <span class="data-narrow-only">{t("data.gap_count", { count: gaps })}</span>}
      {strays.length > 0 && (
        <strong>{strays.map((stray) => t("data.stray.at", stray)).join(", ")}</strong>
      )}
      {left_out && role === "ignored" && (
        <span class="row">
          <strong>{t(`data.left_out.${left_out}`)}</strong>
          <Button
            small
            label={t("data.include_named", { name })}
            onClick={() => setRole(work, table, name, "feature")}
          >
            {t("data.include")}
          </Button>
        </span>
      )}
    </div>
  );
  return (
    <div class="data-columns stack tight">
      <GroupOrTime work={work} table={table} />
      <DataTable
        hideCaption
        caption={t("data.view.columns")}
        pageSize={40}
        rows={table.columns}
        highlight={({ role }) => role === "target"}
        columns={[
          { key: "name", label: t("data.column"), render: ({ name }) => <strong>{name}</strong> },
          { key: "role", label: t("data.role_label"), render: roleOf },
          { key: "kind", label: t("data.kind_label"), render: kindOf },
          { key: "gaps", label: t("data.gaps"), numeric: true, render: ({ gaps }) => count(gaps) },
          { key: "examples", label: t("data.values"), render: valuesOf },
        ]}
      />
      <p class="small muted">{t("data.roles_explained")}</p>
    </div>
  );
}
