/** The table and the depth of the trees that the page draws. The address holds both. */
import { query, setQuery } from "../../base/router.js";
import { useRequest } from "../../engine/useRequest.js";
import { tableName } from "../../lab/files.js";
import { lab } from "../../lab/state.js";
import { useLabRequest } from "../../lab/useLabRequest.js";
import { t } from "../../locales/index.js";
import { Select } from "../../ui/Select.jsx";

const PENGUINS = { source: { sample: "penguins" } };
const DEPTHS = [1, 2, 3, 4];

const usesLab = () => query.value.rows === "lab" && lab.value.source.sample !== "penguins";

export const chosenDepth = () => DEPTHS.find((depth) => `${depth}` === query.value.depth) ?? 2;

/** @param {boolean} isWanted */
export function useRows(isWanted) {
  const own = useLabRequest("code.rows", isWanted && usesLab() ? {} : null);
  const penguins = useRequest("code.rows", isWanted && !usesLab() ? { lab: PENGUINS } : null);
  const { data, error } = usesLab() ? own : penguins;
  return { rows: error ? null : data, error };
}

/** @param {{rows: import("namulab/exercises/pictures").Rows | null}} props */
export function TreeChoices({ rows }) {
  const tables = [{ value: false, label: t("samples.penguins.title") }];
  if (lab.value.source.sample !== "penguins") {
    tables.push({ value: true, label: tableName() ?? t("code.your_table") });
  }
  return (
    <>
      <div class="code-choices row">
        <Select
          label={t("code.table")}
          value={usesLab()}
          options={tables}
          onChange={(isOwn) => setQuery({ rows: isOwn ? "lab" : null })}
        />
        <Select
          label={t("code.depth")}
          value={chosenDepth()}
          options={DEPTHS.map((value) => ({ value, label: `${value}` }))}
          onChange={(depth) => setQuery({ depth })}
        />
      </div>
      <p class="small muted">
        {rows && t("code.rows", { rows: rows.y.length, count: rows.names.length })}{" "}
        {tables.length === 1 && t("code.own_table")}
      </p>
    </>
  );
}
