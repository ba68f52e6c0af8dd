import "./results.css";
import { useLayoutEffect } from "preact/hooks";
import { href } from "../../../base/router.js";
import { savedModel as saved } from "../../../lab/heldFiles.js";
import { SecondFile } from "../../../lab/SecondFile.jsx";
import { lab } from "../../../lab/state.js";
import { t } from "../../../locales/index.js";
import { FileButton } from "../../../ui/FileButton.jsx";
import { Message } from "../../../ui/Message.jsx";
import { SavedRecord } from "./SavedModel.jsx";
import { TypedRow } from "./TypedRow.jsx";

/** @param {{onPath: (ends: string[] | null) => void}} props `onPath` lights a way down the page's tree. */
export function PredictPanel({ onPath }) {
  const model = saved.file?.key;
  useLayoutEffect(() => () => onPath(null), []);
  useLayoutEffect(() => saved.forgetError, []);
  return (
    <div class="stack loose predict-panel">
      <SecondFile model={model} />
      <TypedRow key={model ?? JSON.stringify(lab.value.source)} model={model} onPath={onPath} />
      <div class="stack tight">
        <div class="row">
          <p class="predict-source">
            {saved.file ? t("results.saved.using", saved.file) : t("results.saved.using_tree")}
          </p>
          <FileButton small accept=".json" onFile={saved.open}>
            {t("results.saved.open")}
          </FileButton>
        </div>
        <Message kind="error" notice={saved.error} />
        {saved.error?.code === "model_is_for_forest_page" && (
          <a href={href("forest", { open: "predict" })}>{t("results.saved.to_forest")}</a>
        )}
        {model && <SavedRecord model={model} />}
      </div>
    </div>
  );
}
