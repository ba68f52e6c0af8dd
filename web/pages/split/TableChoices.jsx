import { query, setQuery } from "../../base/router.js";
import { t } from "../../locales/index.js";
import { sampleNames } from "../../locales/sampleNames.js";
import { Fold } from "../../ui/Fold.jsx";
import { Segmented } from "../../ui/Segmented.jsx";
import { Select } from "../../ui/Select.jsx";
import { Switch } from "../../ui/Switch.jsx";
import { isKept, shareTable, text, UNCHOSEN } from "./input.js";
import { linkedFold } from "./Section.jsx";
import { LONGEST_IN_LINK } from "./typed.js";

/** @import { Reading } from "namulab/bridge/split" */

/** A link holds a sample's own spellings. @param {string} name */
export const ownName = (name) => sampleNames(query.value.sample).own(name);

/** @param {Record<string, string | null>} patch */
const choose = (patch) => setQuery({ ...patch, ...UNCHOSEN });

/** @param {readonly string[]} names */
const named = (names) => names.map((name) => ({ value: name, label: name }));

/** A switch for each column of numbers. @param {{reading: Reading}} props */
export function CategorySwitches({ reading: { numeric, features } }) {
  const chosen = numeric.filter((name) =>
    features.some((each) => each.name === name && each.kind === "category"),
  );
  return numeric.map((name) => (
    <Switch
      key={name}
      label={t("split.table.categories", { name })}
      checked={chosen.includes(name)}
      onChange={(on) => {
        const names = on ? [...chosen, name] : chosen.filter((other) => other !== name);
        choose({ categories: names.map(ownName).join("|") || null });
      }}
    />
  ));
}

/** @param {{reading: Reading | null}} props */
function ReadingChoices({ reading }) {
  const table = reading?.table;
  const counts = table?.numeric ?? [];
  const task = query.value.task ?? (reading?.cuts.is_regression ? "regression" : "classification");
  const isLong = text("table").length > LONGEST_IN_LINK;
  return (
    <div class="stack">
      {("task" in query.value || counts.includes(reading?.cuts.target ?? "")) && (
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
      {(counts.length > 0 || query.value.count) && (
        <Select
          label={t("split.table.count")}
          hint={t("split.table.count_hint")}
          value={
            query.value.count && !counts.includes(table?.count ?? "")
              ? query.value.count
              : (table?.count ?? "")
          }
          options={[{ value: "", label: t("split.table.no_count") }, ...named(counts)]}
          onChange={(name) => {
            const count = ownName(name);
            choose(count === query.value.target ? { count, target: null } : { count });
          }}
        />
      )}
      {reading && <CategorySwitches reading={reading} />}
      {("ids" in query.value || table?.has_ids) && (
        <Switch
          label={t("split.table.ids")}
          checked={"ids" in query.value}
          onChange={(on) => choose({ ids: on ? "1" : null })}
        />
      )}
      {"table" in query.value && (
        <Switch
          label={t("split.table.share")}
          hint={t(isLong ? "split.table.too_long" : "split.table.share_hint")}
          disabled={isLong}
          checked={!isKept("table")}
          onChange={shareTable}
        />
      )}
    </div>
  );
}

/** What to predict in a table, which column to cut, and how to read it. @param {{reading: Reading | null}} props */
export function TableChoices({ reading }) {
  const table = reading?.table;
  const hasChoices = "table" in query.value || Boolean(table?.numeric.length || table?.has_ids);
  return (
    <>
      {table && (
        <div class="columns split-pair">
          <Select
            label={t("split.table.target")}
            value={table.columns.find((name) => name === query.value.target) ?? reading.cuts.target}
            options={named(table.columns)}
            onChange={(name) => choose({ target: ownName(name), task: null })}
          />
          <Select
            label={t("split.table.column")}
            value={reading.cuts.name}
            options={named(reading.features.map(({ name }) => name))}
            onChange={(name) => setQuery({ column: ownName(name), cut: null })}
          />
        </div>
      )}
      {hasChoices && (
        <Fold compact title={t("split.table.more")} {...linkedFold("reading")}>
          <ReadingChoices reading={reading} />
        </Fold>
      )}
    </>
  );
}
