import { TreeDrawing } from "../../../charts/tree/TreeDrawing.jsx";
import { targetText } from "../../../charts/tree/words.js";
import { useRequest } from "../../../engine/useRequest.js";
import { ColumnRecords } from "../../../lab/ColumnRecords.jsx";
import { t } from "../../../locales/index.js";
import { Answered } from "../../../ui/Answered.jsx";
import { Fold } from "../../../ui/Fold.jsx";

/** @import { Saved } from "namulab/bridge/predicting" */

/** An opened model file's tree and its record of gaps. @param {{model: string, lit: string | null}} props */
export function SavedModel({ model, lit }) {
  const answer = useRequest("predicting.saved", { model, reveal: lit ?? "" });
  return <Answered answer={answer}>{(saved) => <SavedTree saved={saved} lit={lit} />}</Answered>;
}

/** @param {{saved: Saved, lit: string | null}} props */
function SavedTree({ saved, lit }) {
  const { drawing, record } = saved;
  const facts = { target: targetText(drawing.target), leaves: drawing.n_leaves, rows: record.rows };
  return (
    <div class="stack tight saved-model">
      <div class="stage">
        <TreeDrawing drawing={drawing} lit={lit} maxHeight={420} zoomable hasKey />
      </div>
      <p class="small muted">{t("results.saved.facts", facts)}</p>
      <Fold compact title={t("results.saved.record")}>
        <ColumnRecords data={record} />
      </Fold>
    </div>
  );
}
