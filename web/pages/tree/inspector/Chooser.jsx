import { useState } from "preact/hooks";
import { short } from "../../../base/format.js";
import { CountBar } from "../../../charts/CountBar.jsx";
import { answerText, impurityFigure, meanText } from "../../../charts/tree/words.js";
import { WorkedSplit } from "../../../charts/worked/WorkedSplit.jsx";
import { labNames } from "../../../lab/state.js";
import { useLabRequest } from "../../../lab/useLabRequest.js";
import { t } from "../../../locales/index.js";
import { Button } from "../../../ui/Button.jsx";
import { Fold } from "../../../ui/Fold.jsx";
import { Message } from "../../../ui/Message.jsx";
import { RequestError } from "../../../ui/RequestError.jsx";
import { makePick } from "../picks.js";
import { CandidateTable, GainCurve } from "./Candidates.jsx";
import { PickControls } from "./PickControls.jsx";

/** @import { Classes } from "../../../charts/worked/WorkedSplit.jsx" */
/** @import { ColumnCandidates } from "namulab/bridge/tree_node" */

const MOST_COUNTS = 6;

/** @param {{trial: import("namulab/explain/tried_split").TriedSplit}} props */
function Sides({ trial: { sides, worked } }) {
  return worked.children.map(({ counts, weight, answer }, side) => (
    <div key={side} class="chooser-side">
      <span>{answerText(sides[side], 2)}</span>
      <span class="muted">
        {answer || counts.length > MOST_COUNTS
          ? `n = ${short(weight.value)}`
          : counts.map(({ value }) => short(value)).join(" : ")}
        {answer && ` · ${t(`worked.${answer.name}`)} ${meanText(answer.result.value)}`}
      </span>
      {!answer && <CountBar counts={counts.map(({ value }) => value)} />}
    </div>
  ));
}

/** @param {{cuts: ColumnCandidates, isSettled: boolean, classes: Classes}} props */
function Choice({ cuts, isSettled, classes }) {
  const { candidates } = cuts;
  const [chosen, setPick] = useState(
    (candidates.find(({ is_best }) => is_best) ?? candidates[0]).pick,
  );
  const pick = labNames.value.shown(chosen);
  // With no levels and no threshold, a pick would read as "is missing".
  const isBlank = pick.left_levels?.length === 0;
  const { data: trial, error } = useLabRequest(
    "tree_node.trial",
    isSettled && !isBlank ? { pick } : null,
  );
  const problem = isBlank ? { code: "pick_leaves_a_side_empty" } : error;
  return (
    <div class="chooser stack">
      {cuts.kind !== "category" && <GainCurve cuts={cuts} pick={pick} onPick={setPick} />}
      <PickControls cuts={cuts} pick={pick} onPick={setPick} />
      <Message kind="error" notice={problem} />
      {trial && !problem && (
        <div class="stack tight" aria-live="polite">
          <Sides trial={trial} />
          <p>
            <mark>{t("inspector.gain", { gain: impurityFigure(trial.gain) })}</mark>
          </p>
        </div>
      )}
      <Button kind="primary" small disabled={Boolean(problem)} onClick={() => makePick(pick)}>
        {t("inspector.split_here")}
      </Button>
      <div>
        {trial && !problem && (
          <Fold compact title={t("inspector.this_arithmetic")}>
            <WorkedSplit split={trial} classes={classes} />
          </Fold>
        )}
        <Fold compact title={t("inspector.all_cuts", { count: cuts.cuts })}>
          <CandidateTable cuts={cuts} pick={pick} onPick={setPick} />
        </Fold>
      </div>
    </div>
  );
}

/** Try any split of one column at one node, and make it.
 * @param {{place: {path: string} | null, name: string, classes: Classes}} props */
export function Chooser({ place, name, classes }) {
  const { data, error, retry } = useLabRequest("tree_node.candidates", place && { ...place, name });
  if (error) return <RequestError error={error} retry={retry} />;
  if (!data?.candidates.length) return null;
  // Other rows, or another policy, start the choice afresh.
  const key = JSON.stringify([data.path, data.cuts, labNames.value.own(data.candidates[0])]);
  return <Choice key={key} cuts={data} isSettled={place !== null} classes={classes} />;
}
