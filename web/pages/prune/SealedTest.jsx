import "./tables.css";
import { useState } from "preact/hooks";
import { count, exact, percent } from "../../base/format.js";
import { BY_CLASS, scoreText } from "../../charts/scores.js";
import { looksAreUnreadable, looksAt, recordLook } from "../../lab/keeping/looks.js";
import { metricText } from "../../lab/size/metric.js";
import { leavesText } from "../../lab/size/steps.js";
import { labNames, lab as shared, updateLab } from "../../lab/state.js";
import { callLab, useLabRequest } from "../../lab/useLabRequest.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { DataTable } from "../../ui/DataTable.jsx";
import { Message } from "../../ui/Message.jsx";
import { Select } from "../../ui/Select.jsx";
import { Stat } from "../../ui/Stat.jsx";
import { useTask } from "../../ui/useTask.js";

/** @import { LabSpec } from "namulab/bridge/lab" */
/** @import { PruningStudy } from "namulab/bridge/prune" */
/** @import { Look, Test } from "../../lab/keeping/looks.js" */

const SHARES = [0.1, 0.2, 0.3];

/** @param {PruningStudy} pruning @returns {Test} */
function testOf({ path }) {
  return [shared.value.source, { name: labNames.value.own(path.drawing.target.name) }];
}

/** A score's name in the record. Unless it says otherwise, the class is the second of two, or all. @param {string} metric @param {PruningStudy} pruning */
function scoreKey(metric, { positive, path }) {
  const usual = path.drawing.target.classes.length === 2 ? 1 : null;
  return BY_CLASS.includes(metric) && positive !== usual ? `${metric} ${positive}` : metric;
}

/** A few words on the state of the test set, for when it is folded away. @param {PruningStudy} pruning */
export function sealText(pruning) {
  if (!pruning.rows.test) return t("prune.test.state.none");
  const state = ["sealed", "opened"][looksAt(testOf(pruning)).length] ?? "reused";
  return t(`prune.test.state.${state}`, { count: pruning.rows.test });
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

/** @param {{seen: Look[], pruning: PruningStudy}} props */
function History({ seen, pruning }) {
  const { metric, path } = pruning;
  return (
    <div class="short-table">
      <DataTable
        caption={t("prune.test.history")}
        rows={seen}
        columns={[
          { key: "alpha", label: "α", render: (look) => exact(look.alpha) },
          {
            key: "leaves",
            label: t("prune.leaves"),
            numeric: true,
            render: (look) => count(look.leaves),
          },
          {
            key: "score",
            label: metricText(pruning, path.drawing.target),
            numeric: true,
            render: (look) => scoreText(metric, look.scores[scoreKey(metric, pruning)]?.value),
          },
        ]}
      />
    </div>
  );
}

/**
 * @typedef {object} SealedTestProps
 * @property {LabSpec} lab
 * @property {PruningStudy} pruning
 * @property {number} step
 * @property {string} [positive] The class that was asked for.
 * @property {boolean} busy Whether `pruning` is of an earlier lab.
 * @property {() => void} onLock Makes this tree the one that the other pages show.
 */

/** Test rows are scored only when a tree is locked in. @param {SealedTestProps} props */
export function SealedTest({ lab, pruning, step, positive, busy, onLock }) {
  const { rows, path, metric } = pruning;
  const test = testOf(pruning);
  const tree = useLabRequest("sealed.fingerprint", rows.test ? { lab } : null);
  const locking = useTask(async () => {
    onLock();
    const look = await callLab("sealed.unseal", { lab, positive });
    const scores = Object.entries(look.scores).map(([key, each]) => [scoreKey(key, pruning), each]);
    recordLook(test, { ...look, scores: Object.fromEntries(scores) });
  });
  if (!rows.test) return <Seal />;
  const seen = looksAt(test);
  const isKnown = !busy && !tree.busy && !tree.error;
  const look = seen.find((each) => isKnown && each.tree === tree.data);
  const score = look?.scores[scoreKey(metric, pruning)];
  const isReused = seen.length > 1;

  return (
    <div class="stack sealed-test">
      <p>
        {t("prune.test.sealed", { count: rows.test })}{" "}
        {!look && t(seen.length ? "prune.test.again" : "prune.test.choose_first")}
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
        {Boolean(shared.value.plan.test_share) && (
          <Button kind="quiet" onClick={() => updateLab({ plan: { test_share: undefined } })}>
            {t("prune.test.release")}
          </Button>
        )}
      </div>
      <Message kind="error" notice={locking.error} />
      {looksAreUnreadable() && <Message kind="warning">{t("prune.test.unreadable")}</Message>}
      <div aria-live="polite">
        {score && (
          <Stat
            label={t("prune.test.score", {
              metric: metricText(pruning, path.drawing.target),
              count: rows.test,
            })}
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
      {(isReused || (seen.length > 0 && !look)) && <History seen={seen} pruning={pruning} />}
    </div>
  );
}
