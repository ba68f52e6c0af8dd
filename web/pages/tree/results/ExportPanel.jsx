import "./results.css";
import { useState } from "preact/hooks";
import { KINDS, rulesText, saveExport } from "../../../lab/exports.js";
import { useLabRequest } from "../../../lab/useLabRequest.js";
import { t } from "../../../locales/index.js";
import { Answered } from "../../../ui/Answered.jsx";
import { Button } from "../../../ui/Button.jsx";
import { CopyButton } from "../../../ui/CopyButton.jsx";
import { Message } from "../../../ui/Message.jsx";
import { Notices } from "../../../ui/Notices.jsx";
import { Tabs } from "../../../ui/Tabs.jsx";
import { useTask } from "../../../ui/useTask.js";

/** @import { Files, Kind, Rules } from "../../../lab/exports.js" */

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
  /** @type {import("../../../engine/useRequest.js").Answer<Rules | Files>} */
  const answer = useLabRequest(
    kind === "rules" ? "exporting.rules" : "exporting.files",
    kind === "rules" ? {} : { kind, preview: true },
  );
  // Text that could be copied must not outlive the tree that it describes.
  const current = answer.error ? { ...answer, data: null } : answer;
  return <Answered answer={current}>{(data) => <Preview kind={kind} data={data} />}</Answered>;
}

/** @param {{kind: Kind, data: Rules | Files}} props */
function Preview({ kind, data }) {
  const saving = useTask(saveExport);
  const text = "lines" in data ? rulesText(data) : Object.values(data.texts)[0];
  return (
    <div class="stack tight">
      <p>{t(`results.export.${kind}_about`)}</p>
      {"notices" in data && <Notices notices={data.notices} />}
      <div class="row">
        <Button kind="primary" icon="download" onClick={() => saving.run(kind)}>
          {t("common.download")}
        </Button>
        {data.whole ? (
          <CopyButton text={text} />
        ) : (
          <p class="small muted">{t("results.export.partial")}</p>
        )}
      </div>
      <Message kind="error" notice={saving.error} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <pre class={`export-preview ${kind}`} tabIndex={0}>
        {"lines" in data
          ? text.split(/^/m).map((line, index) => <span key={index}>{line}</span>)
          : text}
      </pre>
    </div>
  );
}
