import { saveExport } from "../../lab/exports.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Message } from "../../ui/Message.jsx";
import { useTask } from "../../ui/useTask.js";

const KINDS = /** @type {const} */ (["sklearn", "notebook", "predictions", "model"]);

/** @param {{lab: import("namulab/bridge/lab").LabSpec | null}} props */
export function Exports({ lab }) {
  const saving = useTask(saveExport);
  return (
    <div class="stack tight forest-exports">
      {KINDS.map((kind) => (
        <Button
          key={kind}
          icon="download"
          disabled={!lab}
          onClick={() => lab && saving.run(kind, lab)}
        >
          {t(`forest.export.${kind}`)}
        </Button>
      ))}
      <Message kind="error" notice={saving.error} />
    </div>
  );
}
