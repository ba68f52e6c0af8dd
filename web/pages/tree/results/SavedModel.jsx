/** A model file as the page's tree. */
import { useRequest } from "../../../engine/useRequest.js";
import { ColumnRecords } from "../../../lab/ColumnRecords.jsx";
import { tableFile } from "../../../lab/files.js";
import { savedModel } from "../../../lab/heldFiles.js";
import { lab } from "../../../lab/state.js";
import { t } from "../../../locales/index.js";
import { Answered } from "../../../ui/Answered.jsx";
import { Button } from "../../../ui/Button.jsx";
import { Fold } from "../../../ui/Fold.jsx";
import { Message } from "../../../ui/Message.jsx";
import { ExplainedNode } from "../inspector/ExplainedNode.jsx";

/** @import { Drawing, DrawnNode } from "../../../charts/tree/types.js" */

/** What a request about the model file starts with; null if there is none, or the table is on its way. */
export function savedParams() {
  const { source, reading, plan } = lab.value;
  const isReady = !source.file || tableFile.value !== null;
  const model = savedModel.file?.key;
  return model && isReady ? { model, table: { source, reading, plan } } : null;
}

/** Says whose tree this is. @param {{hasRows: boolean}} props */
export function SavedNote({ hasRows }) {
  return (
    <Message>
      {t(hasRows ? "tree.saved.with_rows" : "tree.saved.without_rows", { ...savedModel.file })}{" "}
      <Button small icon="close" onClick={savedModel.close}>
        {t("results.saved.close")}
      </Button>
    </Message>
  );
}

/** @param {{drawing: Drawing, node: DrawnNode}} props */
export function SavedNode({ drawing, node }) {
  const params = savedParams();
  const answer = useRequest("saved_tree.node", params && { ...params, path: node.path });
  return (
    <Answered answer={answer}>
      {(explained) => <ExplainedNode explained={explained} drawing={drawing} node={node} />}
    </Answered>
  );
}

/** @param {{model: string}} props */
export function SavedRecord({ model }) {
  const answer = useRequest("predicting.saved", { model });
  return (
    <div class="saved-model">
      <Fold compact title={t("results.saved.record")}>
        <Answered answer={answer}>{(record) => <ColumnRecords data={record} />}</Answered>
      </Fold>
    </div>
  );
}
