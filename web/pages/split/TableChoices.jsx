import { query, setQuery } from "../../base/router.js";
import { t } from "../../locales/index.js";
import { sampleNames } from "../../locales/sampleNames.js";
import { Segmented } from "../../ui/Segmented.jsx";
import { Select } from "../../ui/Select.jsx";
import { Switch } from "../../ui/Switch.jsx";
import { isKept, LONGEST_IN_LINK, store, text } from "./input.js";

/** @param {Record<string, string | null>} patch */
function choose(patch) {
  setQuery({ ...sampleNames(query.value.sample).own(patch), cut: null, branches: null });
}

/** @param {readonly string[]} names */
function named(names) {
  return names.map((name) => ({ value: name, label: name }));
}

/** What to predict in a table, and which column to cut. @param {{reading: import("./types.js").Reading | null}} props */
export function TableChoices({ reading }) {
  const hasColumns = reading && reading.columns.length > 0;
  const task = query.value.task ?? (reading?.cuts.is_regression ? "regression" : "classification");
  return (
    <>
      {hasColumns && (
        <div class="columns split-pair">
          <Select
            label={t("split.table.target")}
            value={
              reading.columns.find((name) => name === query.value.target) ?? reading.cuts.target
            }
            options={named(reading.columns)}
            onChange={(target) => choose({ target, task: null })}
          />
          <Select
            label={t("split.table.column")}
            value={reading.cuts.name}
            options={named(reading.features.map(({ name }) => name))}
            onChange={(column) =>
              setQuery({ column: sampleNames(query.value.sample).own(column), cut: null })
            }
          />
        </div>
      )}
      {("task" in query.value || reading?.may_be_numbers) && (
        <Segmented
          label={t("split.table.task")}
          value={task}
          options={["classification", "regression"].map((value) => ({
            value,
            label: t(`split.table.${value}`),
          }))}
          onChange={(value) => choose({ task: value })}
        />
      )}
      {("ids" in query.value || reading?.has_ids) && (
        <Switch
          label={t("split.table.ids")}
          checked={"ids" in query.value}
          onChange={(on) => choose({ ids: on ? "1" : null })}
        />
      )}
      {"table" in query.value && (
        <Switch
          label={t("split.table.share")}
          hint={t(
            text("table").length > LONGEST_IN_LINK
              ? "split.table.too_long"
              : "split.table.share_hint",
          )}
          disabled={text("table").length > LONGEST_IN_LINK}
          checked={!isKept("table")}
          onChange={(on) => setQuery(store("table", text("table"), on), { replace: true })}
        />
      )}
    </>
  );
}
