import "./tables.css";
import { exact, short } from "../../base/format.js";
import { useRequest } from "../../engine/useRequest.js";
import { leavesText } from "../../lab/size/steps.js";
import { t } from "../../locales/index.js";
import { Answered } from "../../ui/Answered.jsx";
import { Badge } from "../../ui/Badge.jsx";
import { DataTable } from "../../ui/DataTable.jsx";
import { CostLines } from "./CostLines.jsx";

/**
 * @typedef {object} Typed Lists as they were typed. With `errors` the lowest wins; else `risks` and `alpha` count.
 * @property {string} leaves
 * @property {string} [risks]
 * @property {number | string} [alpha]
 * @property {string} [errors]
 * @property {string} [alphas] Optional labels beside `errors`.
 *
 * @typedef {import("namulab/bridge/subtrees").SubtreeComparison} Comparison
 *
 * @typedef {import("../../ui/DataTable.jsx").Column<number>} Column
 */

/** @param {number} value */
const digits = (value) => short(value, 8);

/** @param {string} key @param {number[]} values @returns {Column} */
function column(key, values) {
  return { key, label: t(`prune.typed.${key}`), numeric: true, render: (at) => digits(values[at]) };
}

/** @param {Comparison} comparison @returns {Column[]} */
function costColumns({ leaves, losses, costs, alpha, envelope }) {
  return [
    {
      key: "cost",
      label: "R + α·|T|",
      render: (at) => (
        <>
          <span class="muted">{digits(losses[at])}</span>{" "}
          <span class="muted">
            + {digits(alpha ?? 0)} × {leaves[at]}
          </span>{" "}
          <span>
            = <strong>{digits(costs[at])}</strong>
          </span>
        </>
      ),
    },
    {
      key: "piece",
      label: t("prune.typed.range"),
      render(at) {
        const place = envelope.findIndex(({ candidate }) => candidate === at);
        if (place < 0) return t("prune.typed.never");
        const [from, to] = envelope.slice(place, place + 2).map((piece) => exact(piece.alpha));
        return to ? (
          <>
            <span>{`${from} ≤ α`}</span> <span>{`< ${to}`}</span>
          </>
        ) : (
          `α ≥ ${from}`
        );
      },
    },
  ];
}

/** @param {{comparison: Comparison}} props */
function Verdict({ comparison }) {
  const { leaves, losses, alphas, alpha, lowest, envelope } = comparison;
  const [winner] = lowest;
  const subtrees = leaves.map((count, key) => ({ key, leaves: count, risk: losses[key] }));
  const name = [
    leavesText(leaves[winner]),
    ...(alphas.length ? [`α\u00a0=\u00a0${digits(alphas[winner])}`] : []),
  ];
  /** @type {Column[]} */
  const columns = [
    {
      key: "leaves",
      label: t("prune.typed.leaves"),
      render: (at) => (
        <>
          {digits(leaves[at])}{" "}
          {lowest.includes(at) && (
            <Badge kind="best">
              {t(at === winner ? "prune.typed.chosen" : "prune.typed.tied")}
            </Badge>
          )}
        </>
      ),
    },
    ...(alphas.length ? [column("alpha", alphas)] : []),
    ...(alpha === null ? [column("errors", losses)] : costColumns(comparison)),
  ];
  return (
    <>
      <p aria-live="polite">
        {t(alpha === null ? "prune.typed.least_error" : "prune.typed.cheapest")}{" "}
        <mark>{name.join(", ")}</mark>
        {lowest.length > 1 && `. ${t("prune.typed.tie")}`}
      </p>
      <div class="short-table">
        <DataTable
          caption={t("prune.typed.title")}
          hideCaption
          columns={columns}
          rows={[...leaves.keys()]}
        />
      </div>
      {alpha === null ? (
        <p class="muted small">{t("prune.typed.not_monotone")}</p>
      ) : (
        <div class="stack tight">
          <CostLines
            subtrees={subtrees}
            envelope={envelope.map((piece) => ({
              ...subtrees[piece.candidate],
              alpha: piece.alpha,
            }))}
            alpha={alpha}
            until={1.3 * Math.max(alpha, envelope[envelope.length - 1].alpha) || 1}
          />
          <p class="muted small">{t("prune.costs.note")}</p>
        </div>
      )}
    </>
  );
}

/** Which of the typed subtrees wins, and why. @param {{typed: Typed}} props */
export function Compared({ typed }) {
  const { leaves, risks = "", errors, alpha = 0, alphas } = typed;
  const answer = useRequest(
    "subtrees.compare",
    errors === undefined
      ? { leaves, losses: risks, alpha: String(alpha) }
      : { leaves, losses: errors, alphas },
  );
  return <Answered answer={answer}>{(data) => <Verdict comparison={data} />}</Answered>;
}
