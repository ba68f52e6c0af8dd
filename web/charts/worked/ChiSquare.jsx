import "./ChiSquare.css";
import { fixed, short } from "../../base/format.js";
import { rich, t } from "../../locales/words.js";
import { ClassMark } from "../../ui/ClassMark.jsx";
import { DataTable } from "../../ui/DataTable.jsx";
import { Formula } from "../../ui/Formula.jsx";
import { Term } from "../../ui/Term.jsx";
import { shownPlaces } from "../places.js";
import { Step } from "./WorkedCut.jsx";
import { Working } from "./Working.jsx";

/**
 * @typedef {object} ChiSquareProps
 * @property {import("namulab/explain/chi_square").WorkedChiSquare} test
 * @property {readonly (string | number | boolean)[]} classes
 * @property {readonly string[]} [branches] By default they are numbered.
 * @property {number} [places]
 * @property {import("preact").ComponentChildren} [more] Further steps.
 */

// Below this expected count, books warn that the χ² curve is a rough guide.
const FEW_EXPECTED = 5;

/** A p-value, which may be too small for a float. @param {number} p @param {number} places */
export const pText = (p, places) => (p > 0 ? fixed(p, places) : "< 1e-300");

/** A split's χ² in four steps. @param {ChiSquareProps} props */
export function ChiSquare({ test, classes, branches, places = shownPlaces.value, more }) {
  const { observed, branch_totals, class_totals, total, expected, terms, statistic, df, p } = test;
  const names = observed.map((_, at) => branches?.[at] ?? t("worked.child", { number: at + 1 }));
  /** @param {string} step @param {(string | number)[][]} rows @param {string[]} [extra] */
  const table = (step, rows, extra = []) => (
    <DataTable
      caption={t(`worked.step.${step}`)}
      hideCaption
      rows={rows}
      columns={[
        { key: "0", label: t("worked.chi.branch") },
        ...[
          ...classes.map((label, at) => <ClassMark key={at} index={at} label={label} />),
          ...extra,
        ].map((label, at) => ({ key: String(at + 1), label, numeric: true })),
      ]}
    />
  );
  const counts = [
    ...observed.map((row, at) => [...row, branch_totals[at]]),
    [...class_totals, total],
  ];
  /** @param {number[][]} rows */
  const rounded = (rows) =>
    rows.map((row, at) => [names[at], ...row.map((value) => fixed(value, places))]);
  return (
    <ol class="worked chi-square">
      <Step name="observed" note={t("worked.why.observed")}>
        {table(
          "observed",
          counts.map((row, at) => [
            names[at] ?? t("worked.chi.total"),
            ...row.map((count) => short(count, 7)),
          ]),
          [t("worked.chi.total")],
        )}
      </Step>
      <Step
        name="expected"
        note={rich("worked.why.expected", {
          formula: <Formula tex={test.first_expected} />,
        })}
      >
        {table("expected", rounded(expected))}
      </Step>
      <Step
        name="differences"
        note={rich("worked.why.differences", { formula: <Formula tex="(O - E)^2 / E" /> })}
      >
        {table("differences", rounded(terms))}
        <Working
          name="χ²"
          tex={test.addition}
          result={{ value: statistic, fraction: null }}
          places={places}
          marked
        />
      </Step>
      <Step name="chance" note={t("worked.why.chance")}>
        <p class="working">
          {rich("worked.chi.result", {
            count: df,
            term: <Term id="p-value">{t("worked.chi.p")}</Term>,
            p: <mark>{pText(p, places)}</mark>,
          })}{" "}
          {expected.flat().some((count) => count > 0 && count < FEW_EXPECTED) && (
            <span class="muted">{t("worked.chi.few", { count: FEW_EXPECTED })}</span>
          )}
        </p>
      </Step>
      {more}
    </ol>
  );
}
