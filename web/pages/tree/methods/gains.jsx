/** The working of ID3 and C4.5, which score a column by its gain. */
import { short } from "../../../base/format.js";
import { answerText, impurityFigure as figure } from "../../../charts/tree/words.js";
import { t } from "../../../locales/index.js";
import { Badge } from "../../../ui/Badge.jsx";
import { ClassMark } from "../../../ui/ClassMark.jsx";
import { DataTable } from "../../../ui/DataTable.jsx";
import { Line, sumText } from "./Line.jsx";

/** @import { Branch, GainColumn as Column, GainWorking } from "namulab/explain/working" */

const MOST_CLASSES = 6;

/** @param {number} weight */
const amount = (weight) => short(weight, 5);

/** @param {import("./Working.jsx").TableProps & {working: GainWorking}} props */
export function GainTable({ working: { columns, by_ratio, average_gain }, words, order, choice }) {
  const scores = /** @type {const} */ (["gain", "split_information", "gain_ratio"]);
  return (
    <div class="stack tight">
      <DataTable
        caption={t(by_ratio ? "methods.by_ratio" : "methods.by_gain")}
        rows={order}
        columns={[
          {
            key: "name",
            label: t("methods.column"),
            render: (at) => {
              const { standing } = columns[at];
              const note = standing !== "beaten" && t(`methods.standing.${standing}`);
              return (
                <>
                  {words[at].name}{" "}
                  {standing === "best" ? (
                    <Badge kind="best">{note}</Badge>
                  ) : (
                    note && <small>{note}</small>
                  )}
                </>
              );
            },
          },
          ...scores.map((key) => ({
            key,
            label: t(`methods.${key}`),
            numeric: true,
            render: (/** @type {number} */ at) =>
              words[at].answers.length > 0 ? figure(columns[at][key]) : "–",
          })),
        ]}
        highlight={(at) => columns[at].standing === "best"}
        {...choice}
      />
      {average_gain !== null && (
        <p>
          {t("methods.average", {
            sum: sumText(
              columns.filter(({ in_average }) => in_average).map(({ gain }) => figure(gain)),
            ),
            count: columns.filter(({ in_average }) => in_average).length,
            average: figure(average_gain),
          })}
        </p>
      )}
    </div>
  );
}

/**
 * @param {{working: GainWorking, column: Column, words: import("namulab/explain/named_working").ColumnWords, classes: import("./Working.jsx").Classes, isWhole?: boolean}} props
 */
export function GainColumn({ working, column, words, classes, isWhole }) {
  const { branches, gaps, scored, scored_share, penalty, gain, split_information } = column;
  if (words.answers.length === 0) return <p class="muted">{t(`methods.why.${column.standing}`)}</p>;
  const rows = branches.map((branch, at) => ({
    ...branch,
    answer: answerText(words.answers[at], 3),
  }));
  if (gaps) rows.push({ ...gaps, answer: t("common.missing") });
  const isScaled = scored_share < 1;
  const parts = (isScaled ? branches : rows).filter(({ weight }) => weight > 0);
  const all = working.node.weight;
  const impurity = t(`inspector.impurity.${working.criterion}`);
  const difference = `${figure(scored.impurity)} − ${figure(column.child_impurity)}`;
  const scaled = isScaled
    ? `${amount(scored.weight)}/${amount(all)} × (${difference})`
    : difference;
  const sizes = rows
    .filter(({ weight }) => weight > 0)
    .map(({ weight }) => `${amount(weight)}/${amount(all)}`);
  return (
    <>
      <DataTable
        hideCaption
        caption={t("methods.branches", { name: words.name })}
        rows={rows}
        pageSize={isWhole ? undefined : 10}
        columns={[
          { key: "answer", label: t("worked.chi.branch") },
          ...(classes.length > MOST_CLASSES ? [] : classes).map((label, at) => ({
            key: String(at),
            label: <ClassMark index={at} label={label} />,
            numeric: true,
            render: (/** @type {Branch} */ { counts }) => amount(counts[at]),
          })),
          {
            key: "weight",
            label: t("common.rows"),
            numeric: true,
            render: ({ weight }) => amount(weight),
          },
          {
            key: "impurity",
            label: impurity,
            numeric: true,
            render: (row) => (row.weight > 0 ? figure(row.impurity) : "–"),
          },
        ]}
      />
      {isScaled && (
        <p>
          {t("methods.scaled", {
            known: amount(scored.weight),
            all: amount(all),
            impurity: figure(scored.impurity),
          })}
        </p>
      )}
      <Line
        name={t("worked.child_impurity")}
        sum={sumText(
          parts.map(
            (part) => `${amount(part.weight)}/${amount(scored.weight)} × ${figure(part.impurity)}`,
          ),
        )}
        result={figure(column.child_impurity)}
      />
      {column.least_side !== null && (
        <>
          <p>{t("methods.cuts", { count: column.n_cuts, least: short(column.least_side) })}</p>
          <Line
            name={t("methods.penalty")}
            sum={`log₂(${column.n_cuts}) / ${amount(all)}`}
            result={figure(penalty)}
          />
        </>
      )}
      <Line
        name={t("methods.gain")}
        sum={column.least_side === null ? scaled : `${scaled} − ${figure(penalty)}`}
        result={figure(gain)}
        marked={!working.by_ratio}
      />
      {(working.by_ratio || !isWhole) && (
        <>
          <Line
            name={t("methods.split_information")}
            sum={`− ${sumText(
              sizes.map((share) => `${share} log₂(${share})`),
              "−",
            )}`}
            result={figure(split_information)}
          />
          <Line
            name={t("methods.gain_ratio")}
            sum={`${figure(gain)} / ${figure(split_information)}`}
            result={figure(column.gain_ratio)}
            marked={working.by_ratio}
          />
        </>
      )}
      {!["best", "beaten"].includes(column.standing) && (
        <p>{t(`methods.why.${column.standing}`)}</p>
      )}
    </>
  );
}
