import "./tables.css";
import { percent, short } from "../../base/format.js";
import { conditionText, questionText } from "../../charts/tree/words.js";
import { t } from "../../locales/index.js";
import { DataTable } from "../../ui/DataTable.jsx";
import { Fold } from "../../ui/Fold.jsx";
import { Formula } from "../../ui/Formula.jsx";

/** @import { Stepping } from "namulab/bridge/error_pruning" */
/** @import { Bound, LeafErrors, WorkedDecision } from "namulab/explain/decisions" */
/** @typedef {{name: string, tally: LeafErrors, isTotal?: boolean}} Line */

/** @param {number} value */
const figure = (value) => short(Number(value.toFixed(3)) || value, 7);

/** @param {{as_leaf: LeafErrors, bound: Bound, confidence: number}} props */
function BoundWorking({ as_leaf: { weight, errors, counted }, bound, confidence }) {
  const [n, e, z, u] = [weight, errors, bound.z, bound.rate].map(
    (value) => `\\text{${short(value)}}`,
  );
  const wilson =
    "\\frac{f + \\frac{z^2}{2N} + z\\sqrt{\\frac{f(1-f)}{N} + \\frac{z^2}{4N^2}}}{1 + \\frac{z^2}{N}}";
  const lines = [
    ...(bound.observed === null
      ? []
      : [
          `f = \\frac{E + 0.5}{N} = \\frac{${e} + 0.5}{${n}} = ${short(bound.observed)},\\quad z = ${z}`,
          `U = ${wilson}`,
        ]),
    `N \\times U = ${n} \\times ${u} = \\text{${figure(counted)}}`,
  ];
  return (
    <Fold compact title={t("prune.ways.bound.title")}>
      <div class="stack tight">
        <p>{t("prune.ways.bound.about", { confidence: percent(confidence, 0) })}</p>
        {lines.map((tex) => (
          <Formula key={tex} block tex={tex} />
        ))}
        <p class="muted">{t("prune.ways.bound.few_errors")}</p>
      </div>
    </Fold>
  );
}

/** The node as one leaf against the leaves under it, and the verdict. @param {{decision: WorkedDecision, stepping: Stepping}} props */
export function Decision({ decision, stepping: { way, penalty, confidence, drawing } }) {
  const { branches, as_leaf, leaves, n_leaves, rest, as_branch, bound, verdict } = decision;
  const more = n_leaves - leaves.length;
  /** @type {Line[]} */
  const lines = [
    { name: t("prune.ways.as_leaf"), tally: as_leaf, isTotal: true },
    ...leaves.map(({ answer, tally }) => ({ name: conditionText(answer, 2), tally })),
    ...(more > 0 ? [{ name: t("prune.ways.more_leaves", { count: more }), tally: rest }] : []),
  ];
  /** @param {keyof LeafErrors} key @param {string} label */
  const column = (key, label) => ({
    key,
    label,
    numeric: true,
    render: (/** @type {Line} */ { tally }) => figure(tally[key]),
  });
  const counted = way === "pessimistic" ? `E + ${penalty}` : "N × U";
  const terms = lines.slice(1).map(({ tally }) => figure(tally.counted));
  const values = {
    leaf: figure(as_leaf.counted),
    branch: figure(as_branch),
    raised: figure(bound?.as_raised ?? 0),
    heaviest: bound && conditionText(bound.heaviest, 2),
    margin: bound?.margin,
  };
  return (
    <div class="stack tight decision">
      <DataTable
        caption={t("prune.ways.question", { question: questionText(branches, 3) })}
        rows={lines}
        columns={[
          {
            key: "name",
            label: t("prune.ways.leaf"),
            render: ({ name, isTotal }) => (isTotal ? <strong>{name}</strong> : name),
          },
          column("weight", t("prune.ways.rows")),
          column(
            "errors",
            t(drawing.target.classes.length > 0 ? "prune.ways.errors" : "prune.ways.squared"),
          ),
          ...(way === "reduced_error" ? [] : [column("counted", counted)]),
        ]}
      />
      <ul class="decision-sums">
        <li>
          {t("prune.ways.as_leaf")}: <b>{values.leaf}</b>
        </li>
        <li>
          {t("prune.ways.as_branch")}: {terms.join(" + ")} = <b>{values.branch}</b>
        </li>
        {bound && bound.as_raised !== null && (
          <li>
            {t("prune.ways.as_raised", values)}: <b>{values.raised}</b>
          </li>
        )}
      </ul>
      <p aria-live="polite">
        <mark>{t(`prune.ways.verdict.${verdict}`)}</mark>{" "}
        {t(`prune.ways.because.${bound ? "within" : "plain"}.${verdict}`, values)}
      </p>
      {bound && <BoundWorking as_leaf={as_leaf} bound={bound} confidence={confidence} />}
    </div>
  );
}
