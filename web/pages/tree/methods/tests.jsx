/** The working of CHAID, which merges a column's levels and tests what is left. */
import { fixed, short } from "../../../base/format.js";
import { shownPlaces } from "../../../charts/places.js";
import { answerText, meanText } from "../../../charts/tree/words.js";
import { ChiSquare, pText } from "../../../charts/worked/ChiSquare.jsx";
import { t } from "../../../locales/index.js";
import { Badge } from "../../../ui/Badge.jsx";
import { DataTable } from "../../../ui/DataTable.jsx";
import { Line } from "./Line.jsx";

/** @import { TestedColumn as Column, WorkedF } from "namulab/explain/chaid_working" */
/** @import { TestWorking } from "namulab/explain/working" */

const LEVELS_NAMED = 3;
const MOST_BRANCHES_WORKED = 30;

/** @param {number | null} statistic Null where nothing varies within a group. */
const statisticText = (statistic) => (statistic === null ? "∞" : fixed(statistic));

/** @param {Column} column */
function adjustedText({ adjusted_p, log10_adjusted_p }) {
  if (adjusted_p > 0) return pText(adjusted_p, shownPlaces.value);
  return log10_adjusted_p === null ? "0" : `10^${fixed(log10_adjusted_p, 1)}`;
}

/** @param {import("./Working.jsx").TableProps & {working: TestWorking}} props */
export function TestTable({ working: { columns, best, alpha_split }, words, order, choice }) {
  /** @param {(column: Column) => string} write @returns {(at: number) => string} */
  const ifTested = (write) => (at) => (words[at].answers.length > 0 ? write(columns[at]) : "–");
  return (
    <div class="stack tight">
      <DataTable
        caption={t("methods.by_p")}
        rows={order}
        columns={[
          {
            key: "name",
            label: t("methods.column"),
            render: (at) => (
              <>
                {words[at].name}{" "}
                {columns[at].feature === best && (
                  <Badge kind="best">{t("methods.standing.best")}</Badge>
                )}
              </>
            ),
          },
          {
            key: "groups",
            label: t("methods.groups"),
            numeric: true,
            render: (at) => columns[at].groups.length,
          },
          {
            key: "statistic",
            label: columns.some(({ f }) => f) ? "F" : "χ²",
            numeric: true,
            render: ifTested(({ chi_square, f }) =>
              statisticText((chi_square ?? f)?.statistic ?? null),
            ),
          },
          {
            key: "p",
            label: t("methods.adjusted_p"),
            numeric: true,
            render: ifTested(adjustedText),
          },
        ]}
        highlight={(at) => columns[at].feature === best}
        {...choice}
      />
      <p>
        {t(best === null ? "methods.none_significant" : "methods.significant", {
          alpha: alpha_split,
        })}
      </p>
    </div>
  );
}

/**
 * @param {{working: TestWorking, column: Column, words: import("namulab/explain/named_working").ColumnWords, classes: import("./Working.jsx").Classes, isWhole?: boolean}} props
 */
export function TestedColumn({ working, column, words, classes, isWhole }) {
  const { levels, pairs, n_merges, groups, chi_square, f, ways } = column;
  const test = chi_square ?? f;
  if (!test) return <p class="muted">{t("methods.one_group")}</p>;
  const merges = pairs.map((pair, at) => ({
    ...pair,
    name: words.pairs[at].map((group) => `{${answerText(group, LEVELS_NAMED)}}`).join(" · "),
  }));
  const branches = words.answers.map((answer) => answerText(answer, LEVELS_NAMED));
  const listed = pairs.filter(({ outcome }) => outcome !== "apart").length;
  const waysText = ways === null ? `10^${fixed(column.log10_ways, 1)}` : short(ways, 7);
  const product = `${waysText} × ${pText(test.p, shownPlaces.value)}`;
  return (
    <>
      <p>
        {t(column.is_ordered ? "methods.merging_ordered" : "methods.merging", {
          count: levels.length,
          alpha: working.alpha_merge,
        })}{" "}
        {listed < n_merges && t("methods.last_merges", { listed, count: n_merges })}
      </p>
      {pairs.length > 0 && (
        <DataTable
          hideCaption
          caption={t("methods.merges", { name: words.name })}
          rows={merges}
          pageSize={isWhole ? undefined : 10}
          columns={[
            {
              key: "pair",
              label: t("methods.pair"),
              render: ({ name, outcome }) => (
                <>
                  {name} <small>{t(`methods.outcome.${outcome}`)}</small>
                </>
              ),
            },
            {
              key: "statistic",
              label: f ? "F" : "χ²",
              numeric: true,
              render: (pair) => statisticText(pair.statistic),
            },
            { key: "p", label: "p", numeric: true, render: ({ p }) => pText(p, shownPlaces.value) },
          ]}
        />
      )}
      {chi_square && groups.length <= MOST_BRANCHES_WORKED && (
        <ChiSquare test={chi_square} classes={classes} branches={branches} />
      )}
      {f && <FTest test={f} branches={branches} />}
      <p>{t("methods.ways", { levels: levels.length, groups: groups.length, ways: waysText })}</p>
      <Line
        name={t("methods.adjusted_p")}
        sum={column.adjusted_p < 1 ? product : t("methods.capped", { product })}
        result={adjustedText(column)}
        marked
      />
    </>
  );
}

/** @param {{test: WorkedF, branches: string[]}} props */
function FTest({
  test: { weights, means, between, within, df, df_within, statistic, p },
  branches,
}) {
  const [apart, inside, left] = [between, within, df_within].map((value) => short(value, 6));
  return (
    <>
      <DataTable
        hideCaption
        caption={t("methods.groups")}
        rows={branches}
        columns={[
          { key: "branch", label: t("worked.chi.branch"), render: (branch) => branch },
          {
            key: "rows",
            label: t("common.rows"),
            numeric: true,
            render: (_, at) => short(weights[at], 6),
          },
          {
            key: "mean",
            label: t("inspector.mean"),
            numeric: true,
            render: (_, at) => meanText(means[at]),
          },
        ]}
      />
      <p>{t("methods.squares", { between: apart, within: inside })}</p>
      <Line
        name="F"
        sum={`(${apart} / ${df}) / (${inside} / ${left})`}
        result={statisticText(statistic)}
      />
      <p>{t("methods.f_p", { df, left, p: pText(p, shownPlaces.value) })}</p>
    </>
  );
}
