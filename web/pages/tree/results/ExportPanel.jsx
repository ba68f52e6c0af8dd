import "./results.css";
import { useState } from "preact/hooks";
import { exportParams, saveExport } from "../../../lab/exports.js";
import { useLabRequest } from "../../../lab/useLabRequest.js";
import { t } from "../../../locales/index.js";
import { Answered } from "../../../ui/Answered.jsx";
import { Button } from "../../../ui/Button.jsx";
import { CopyButton } from "../../../ui/CopyButton.jsx";
import { Message } from "../../../ui/Message.jsx";
import { Notices } from "../../../ui/Notices.jsx";
import { Tabs } from "../../../ui/Tabs.jsx";
import { useTask } from "../../../ui/useTask.js";

/** @import { Piece } from "namulab/bridge/exporting" */
/** @import { Kind } from "../../../lab/exports.js" */

/** @type {Kind[]} */
const KINDS = ["rules", "python", "sklearn", "predictions", "model"];

/** @param {{saveImage: (format: "svg" | "png") => Promise<void>}} props */
export function ExportPanel({ saveImage }) {
  const [kind, setKind] = useState(/** @type {Kind} */ ("rules"));
  const picture = useTask(saveImage);
  return (
    <div class="stack export-panel">
      <div class="row">
        {
          /** @type {const} */ (["svg", "png"]).map((format) => (
            <Button key={format} small icon="download" onClick={() => picture.run(format)}>
              {t(`results.export.${format}`)}
            </Button>
          ))
        }
      </div>
      <Message kind="error" notice={picture.error} />
      <Tabs
        label={t("results.export.as_text")}
        tabs={KINDS.map((value) => ({ value, label: t(`results.export.${value}`) }))}
        value={kind}
        onChange={setKind}
      >
        <TextExport key={kind} kind={kind} />
      </Tabs>
    </div>
  );
}

/** @param {{kind: Kind}} props */
function TextExport({ kind }) {
  const answer = useLabRequest("exporting.files", { ...exportParams(kind), preview: true });
  // Text that could be copied must not outlive the tree that it describes.
  const current = answer.error ? { ...answer, data: null } : answer;
  return <Answered answer={current}>{(data) => <Preview kind={kind} data={data} />}</Answered>;
}

/** @param {{kind: Kind, data: Piece}} props */
function Preview({ kind, data }) {
  const saving = useTask(saveExport);
  const text = Object.values(data.texts)[0];
  return (
    <div class="stack tight">
      <p>{t(`results.export.${kind}_about`)}</p>
      <Notices notices={data.notices} />
      <div class="row">
        <Button kind="primary" icon="download" onClick={() => saving.run(kind)}>
          {t("common.download")}
        </Button>
        {kind === "sklearn" && (
          <Button icon="download" onClick={() => saving.run("notebook")}>
            {t("results.export.notebook")}
          </Button>
        )}
        {data.whole ? (
          <CopyButton text={text} />
        ) : (
          <p class="small muted">{t("results.export.partial")}</p>
        )}
      </div>
      <Message kind="error" notice={saving.error} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <pre class={`export-preview ${kind}`} tabIndex={0}>
        {kind === "rules"
          ? text.split(/^/m).map((line, index) => <span key={index}>{line}</span>)
          : text}
      </pre>
    </div>
  );
}
