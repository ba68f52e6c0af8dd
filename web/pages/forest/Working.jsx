/** The arithmetic of one member, for each of the three methods. */
import { percent, short } from "../../base/format.js";
import { ruleText } from "../../charts/tree/words.js";
import { rich, t } from "../../locales/index.js";
import { DataTable } from "../../ui/DataTable.jsx";
import { Term } from "../../ui/Term.jsx";
import { labelText, Sum } from "./Sum.jsx";

/** @import { DrawnMember } from "namulab/bridge/forest" */
/** @import * as Worked from "namulab/explain/ensembles/members" */

/** A line for each listed row. @param {{member: DrawnMember, columns: Record<string, (row: number) => string | number>}} props Named by their messages. */
function Rows({ member, columns }) {
  return (
    <DataTable
      caption={t("forest.working.rows")}
      hideCaption
      pageSize={10}
      rows={member.rows}
      columns={[
        { key: "row", label: t("forest.column.row"), render: (row) => row },
        ...Object.entries(columns).map(([key, cell]) => ({
          key,
          label: t(`forest.column.${key}`),
          numeric: true,
          render: (/** @type {number} */ _, /** @type {number} */ index) => cell(index),
        })),
      ]}
    />
  );
}

/** @param {{member: DrawnMember, bag: Worked.Bag}} props */
export function Bag({ member, bag: { times, drawn, left_out, left_out_share, expected_share } }) {
  return (
    <>
      <p class="small">
        {rich("forest.bag.about", {
          sample: <Term id="bootstrap">{t("forest.bag.sample")}</Term>,
          out: <Term id="out-of-bag">{t("forest.bag.out")}</Term>,
          drawn,
          left_out,
          share: percent(left_out_share),
        })}
      </p>
      <Sum
        name={t("forest.bag.expected")}
        tex={`(1 - 1/${drawn})^{${drawn}}`}
        value={expected_share}
      />
      <Rows
        member={member}
        columns={{
          y: (row) => labelText(member.target, member.labels[row]),
          times: (row) => times[row] || t("forest.bag.left_out"),
        }}
      />
    </>
  );
}

/** @param {{member: DrawnMember, round: Worked.Round}} props */
export function Round({ member, round }) {
  const { classes } = member.target;
  const { is_drawn } = round;
  const task = classes.length > 0 ? "classes" : "numbers";
  const label = String(classes[member.trees === 1 ? classes.length - 1 : member.tree]);
  /** @param {number[]} values */
  const figures = (values) => (/** @type {number} */ row) => short(values[row]);
  return (
    <>
      <p class="small">
        {rich(`forest.round.${task}`, {
          residual: <Term id="residual">{t("forest.round.residual")}</Term>,
          rate: <Term id="learning-rate">{t("forest.round.rate")}</Term>,
          start: short(round.start),
          label,
        })}{" "}
        {round.factor !== 1 && t("forest.round.factor", { count: classes.length })}{" "}
        {is_drawn && t("forest.round.subsample")}
      </p>
      <Rows
        member={member}
        columns={{
          y: figures(round.targets),
          [task === "classes" ? "p_before" : "before"]: figures(round.before),
          residual: figures(round.residuals),
          ...(is_drawn && { drawn: (row) => (is_drawn[row] ? "✓" : "–") }),
          step: figures(round.steps),
          [task === "classes" ? "p_after" : "after"]: figures(round.after),
        }}
      />
      <ol class="forest-leaves stack tight">
        {round.leaves.map((leaf) => {
          const factor =
            round.factor === 1 ? "" : `\\frac{${classes.length - 1}}{${classes.length}} \\times `;
          return (
            <li key={leaf.path}>
              <p class="small">
                <strong>{ruleText(leaf.rule)}</strong>{" "}
                <span class="muted">{t("forest.round.rows", { count: leaf.rows })}</span>
              </p>
              <Sum
                name={t("forest.round.value")}
                tex={`${factor}\\frac{#0}{#1}`}
                figures={[leaf.residuals, leaf.divisor]}
                value={leaf.value}
              />
              <Sum
                name={t("forest.column.step")}
                tex="#0 \times #1"
                figures={[round.rate, leaf.value]}
                value={leaf.step}
              />
            </li>
          );
        })}
      </ol>
      {round.leaves.length < round.n_leaves && (
        <p class="small muted">
          {t("forest.round.listed", { count: round.leaves.length, all: round.n_leaves })}
        </p>
      )}
    </>
  );
}

/** @param {{member: DrawnMember, round: Worked.Reweighting}} props */
export function Reweighting({ member, round }) {
  const { error, alpha, rate, factor, total } = round;
  const others = member.target.classes.length - 1;
  const odds = `\\ln\\frac{1 - #0}{#0}${others > 1 ? ` + \\ln ${others}` : ""}`;
  return (
    <>
      <p class="small">
        {t("forest.reweighting.error", { count: round.wrong_rows, error: short(error) })}
      </p>
      {error === 0 ? (
        <p class="small">{t("forest.reweighting.perfect")}</p>
      ) : (
        <div>
          <Sum
            name="α"
            tex={rate === 1 ? odds : `#1 \\times \\left(${odds}\\right)`}
            figures={[error, rate]}
            value={alpha}
            marked
          />
          <Sum
            name={t("forest.reweighting.factor")}
            tex="e^{#0}"
            figures={[alpha]}
            value={factor}
          />
          <Sum
            name={t("forest.reweighting.total")}
            tex="(1 - #0) + #0 \times #1"
            figures={[error, factor]}
            value={total}
          />
          <p class="small">{t("forest.reweighting.divide")}</p>
          {others === 1 && rate === 1 && (
            <p class="small muted">
              {t("forest.reweighting.half", { alpha: short(round.half_alpha) })}
            </p>
          )}
        </div>
      )}
      <Rows
        member={member}
        columns={{
          y: (row) => labelText(member.target, member.labels[row]),
          weight: (row) => short(round.before[row]),
          verdict: (row) => t(round.is_wrong[row] ? "forest.wrong" : "forest.right"),
          new_weight: (row) => short(round.after[row]),
        }}
      />
    </>
  );
}
