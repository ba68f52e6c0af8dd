/** One row's answer: each member's vote, their sum, and the out-of-bag answer. */
import { short } from "../../base/format.js";
import { query } from "../../base/router.js";
import { useLabRequest } from "../../lab/useLabRequest.js";
import { rich, t } from "../../locales/index.js";
import { Answered } from "../../ui/Answered.jsx";
import { DataTable } from "../../ui/DataTable.jsx";
import { NumberField } from "../../ui/NumberField.jsx";
import { adjust, recipe } from "./recipe.js";
import { labelText, Sum } from "./Sum.jsx";

/** @import { RowVotes } from "namulab/bridge/forest" */

/** What each of a row's totals is of. With two classes, boosting has one, the second's. @param {RowVotes} row */
function totalNames({ target, votes }) {
  return target.classes.length > 0
    ? target.classes.slice(-votes.start.length).map(String)
    : [target.name];
}

/** @param {{row: RowVotes, tally: import("namulab/explain/ensembles/votes").VoteSum, sentence: string}} props */
function Tally({ row, tally: { members, sums, totals, answer, prediction }, sentence }) {
  const { method } = recipe.value;
  const sumOf = (/** @type {number} */ place) =>
    method === "forest"
      ? { tex: "\\frac{#0}{#1}", figures: [sums[place], members], value: answer[place] }
      : method === "boosting"
        ? { tex: "#0 + #1", figures: [row.votes.start[place], sums[place]], value: totals[place] }
        : { tex: "\\textstyle\\sum \\alpha", value: totals[place] };
  return (
    <div>
      <p>
        {rich(sentence, {
          count: members,
          answer: <mark>{labelText(row.target, prediction)}</mark>,
        })}
      </p>
      {totalNames(row).map((name, place) => (
        <Sum key={name} name={name} {...sumOf(place)} />
      ))}
      {method === "boosting" && row.target.classes.length > 0 && (
        <p class="small">
          {t("forest.votes.odds", {
            shares: row.target.classes.map((name, code) => `${name} ${short(answer[code], 3)}`),
          })}
        </p>
      )}
    </div>
  );
}

/** @param {{row: RowVotes}} props */
function Counted({ row }) {
  const { method } = recipe.value;
  const { each, choices, together, is_out_of_bag, out_of_bag } = row.votes;
  const isOneNumber = method === "forest" && row.target.classes.length === 0;
  /** @type {import("../../ui/DataTable.jsx").Column<number[]>[]} */
  const columns = [
    {
      key: "member",
      label: t(method === "forest" ? "forest.column.tree" : "forest.column.round"),
      render: (_, k) => k + 1,
    },
    ...(isOneNumber ? [] : totalNames(row)).map((label, place) => ({
      key: String(place),
      label,
      numeric: true,
      render: (/** @type {number[]} */ votes) => short(votes[place], 3),
    })),
    {
      key: "choice",
      label: t(method === "boosting" ? "forest.column.so_far" : "forest.column.choice"),
      render: (_, k) => labelText(row.target, choices[k]),
    },
  ];
  if (is_out_of_bag) {
    columns.push({
      key: "bag",
      label: t("forest.part.out_of_bag"),
      render: (_, k) => (is_out_of_bag[k] ? t("forest.bag.left_out") : ""),
    });
  }
  return (
    <>
      <p class="small">
        {t(row.is_held_out ? "forest.votes.held_out" : "forest.votes.training", {
          row: row.row,
          label: labelText(row.target, row.label),
        })}{" "}
        <span class="muted">
          {row.cells.map(([name, text]) => `${name}: ${text || "–"}`).join(" · ")}
        </span>
      </p>
      <Tally row={row} tally={together} sentence={`forest.${method}.answer`} />
      {out_of_bag && <Tally row={row} tally={out_of_bag} sentence="forest.votes.out_of_bag" />}
      {is_out_of_bag && !out_of_bag && <p class="small">{t("forest.votes.always_drawn")}</p>}
      <DataTable
        caption={t(`forest.${method}.votes`)}
        pageSize={10}
        rows={each}
        columns={columns}
      />
    </>
  );
}

/** @param {{lab: import("namulab/bridge/lab").LabSpec | null}} props */
export function Votes({ lab }) {
  const row = Math.max(1, Math.trunc(Number(query.value.row)) || 1);
  const answer = useLabRequest("forest.row", lab && { lab, row });
  return (
    <div class="stack forest-votes">
      <NumberField
        integer
        label={t("forest.votes.row")}
        min={1}
        max={answer.data?.last_row}
        value={row}
        onChange={(next) => adjust({ row: next })}
      />
      <Answered answer={answer}>{(data) => <Counted row={data} />}</Answered>
    </div>
  );
}
