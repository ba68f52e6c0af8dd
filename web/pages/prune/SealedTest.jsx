import "./tables.css";
import { useState } from "preact/hooks";
import { count, percent, short } from "../../base/format.js";
import { scoreText } from "../../charts/scores.js";
import { looks, looksAreUnreadable, recordLook } from "../../lab/keeping/looks.js";
import { labNames, lab as shared, updateLab } from "../../lab/state.js";
import { callLab } from "../../lab/useLabRequest.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { DataTable } from "../../ui/DataTable.jsx";
import { Message } from "../../ui/Message.jsx";
import { Select } from "../../ui/Select.jsx";
import { Stat } from "../../ui/Stat.jsx";
import { useTask } from "../../ui/useTask.js";
import { leavesText, unpruned } from "./steps.js";

/** @import { Look } from "../../lab/keeping/looks.js" */
/** @import { Pruning } from "./types.js" */

const SHARES = [0.1, 0.2, 0.3];

/** Other shares or seeds would seal rows that have been seen, so the record is by table and target. @param {Pruning} pruning */
function tableKey({ path }) {
  return JSON.stringify([shared.value.source, labNames.value.own(path.drawing.target)]);
}

/** A few words on the state of the test set, for when it is folded away. @param {Pruning} pruning */
export function sealText(pruning) {
  const times = looks.value[tableKey(pruning)]?.length ?? 0;
  if (!pruning.rows.test) return t("prune.test.state.none");
  return t(`prune.test.state.${["sealed", "opened"][times] ?? "reused"}`, {
    count: pruning.rows.test,
  });
}

function Seal() {
  const [share, setShare] = useState(0.2);
  return (
    <div class="stack">
      <p>{t("prune.test.why")}</p>
      <div class="row">
        <Select
          label={t("prune.test.share")}
          value={share}
          options={SHARES.map((value) => ({ value, label: percent(value, 0) }))}
          onChange={setShare}
        />
        <Button
          kind="primary"
          icon="lock"
          onClick={() => updateLab({ plan: { test_share: share } })}
        >
          {t("prune.test.seal")}
        </Button>
      </div>
    </div>
  );
}

/** @param {{seen: Look[], metric: string}} props */
function History({ seen, metric }) {
  return (
    <div class="short-table">
      <DataTable
        caption={t("prune.test.history")}
        rows={seen}
        columns={[
          { key: "alpha", label: "α", render: (look) => short(look.alpha, 6) },
          {
            key: "leaves",
            label: t("prune.leaves"),
            numeric: true,
            render: (look) => count(look.leaves),
          },
          {
            key: "score",
            label: t(`metrics.${metric}`),
            numeric: true,
            render: (look) => scoreText(metric, look.scores[metric]?.value),
          },
        ]}
      />
    </div>
  );
}

/**
 * Test rows are scored only when a tree is locked in.
 * @param {{lab: import("../../lab/address.js").Lab, pruning: Pruning, step: number, busy: boolean}} props While `busy`, `pruning` is of an earlier lab.
 */
export function SealedTest({ lab, pruning, step, busy }) {
  const { rows, path, metric } = pruning;
  const table = tableKey(pruning);
  const choice = JSON.stringify([unpruned(lab), path.steps[step]]);
  const locking = useTask(async () => {
    /** @type {Omit<Look, "choice">} */
    const look = await callLab("prune.unseal", { lab });
    recordLook(table, { ...look, choice });
  });
  if (!rows.test) return <Seal />;
  const seen = looks.value[table] ?? [];
  const score = seen.find((look) => look.choice === choice)?.scores[metric];
  const isReused = seen.length > 1;

  return (
    <div class="stack sealed-test">
      <p>
        {t("prune.test.sealed", { count: rows.test })}{" "}
        {!score && t(seen.length ? "prune.test.again" : "prune.test.choose_first")}
      </p>
      <div class="row">
        <Button
          kind="primary"
          icon={score ? "check" : "lock"}
          disabled={busy}
          onClick={() => locking.run()}
        >
          {t(score ? "prune.test.locked" : "prune.test.lock", {
            leaves: leavesText(path.leaves[step]),
          })}
        </Button>
        {Boolean(lab.plan.test_share) && (
          <Button kind="quiet" onClick={() => updateLab({ plan: { test_share: undefined } })}>
            {t("prune.test.release")}
          </Button>
        )}
      </div>
      <Message kind="error" notice={locking.error} />
      {looksAreUnreadable.value && <Message kind="warning">{t("prune.test.unreadable")}</Message>}
      <div aria-live="polite">
        {score && (
          <Stat
            label={t("prune.test.score", { metric: t(`metrics.${metric}`) })}
            value={<mark>{scoreText(metric, score.value)}</mark>}
            note={t("prune.test.beside", {
              error: scoreText(metric, score.error, score.value),
              baseline: scoreText(metric, score.baseline),
            })}
          />
        )}
      </div>
      {isReused && (
        <Message kind="warning">{t("prune.test.reused", { count: seen.length })}</Message>
      )}
      {(isReused || (seen.length > 0 && !score)) && <History seen={seen} metric={metric} />}
    </div>
  );
}
