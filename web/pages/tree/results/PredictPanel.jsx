import "./results.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { savedModel as saved } from "../../../lab/heldFiles.js";
import { SecondFile } from "../../../lab/SecondFile.jsx";
import { lab } from "../../../lab/state.js";
import { t } from "../../../locales/index.js";
import { Button } from "../../../ui/Button.jsx";
import { FileButton } from "../../../ui/FileButton.jsx";
import { Message } from "../../../ui/Message.jsx";
import { SavedModel } from "./SavedModel.jsx";
import { TypedRow } from "./TypedRow.jsx";

/** @param {{onPath: (path: string | null) => void}} props `onPath` lights a way down the page's tree. */
export function PredictPanel({ onPath }) {
  const model = saved.file?.key;
  const [path, setPath] = useState(/** @type {string | null} */ (null));
  useLayoutEffect(() => onPath(model ? null : path), [model, path]);
  useLayoutEffect(() => () => onPath(null), []);
  return (
    <div class="stack loose predict-panel">
      <div class="stack tight">
        <div class="row">
          <p class="predict-source">
            {saved.file ? t("results.saved.using", saved.file) : t("results.saved.using_tree")}
          </p>
          <FileButton small accept=".json" onFile={saved.open}>
            {t("results.saved.open")}
          </FileButton>
          {model && (
            <Button small icon="close" onClick={saved.close}>
              {t("results.saved.close")}
            </Button>
          )}
        </div>
        <Message kind="error" notice={saved.error} />
        {model && <SavedModel model={model} lit={path} />}
      </div>
      <TypedRow key={model ?? JSON.stringify(lab.value.source)} model={model} onPath={setPath} />
      <SecondFile model={model} />
    </div>
  );
}
