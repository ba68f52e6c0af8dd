import { useLayoutEffect } from "preact/hooks";
import { t } from "../locales/index.js";
import { Answered } from "../ui/Answered.jsx";
import { Button } from "../ui/Button.jsx";
import { DataTable } from "../ui/DataTable.jsx";
import { download } from "../ui/download.js";
import { FileButton } from "../ui/FileButton.jsx";
import { Fold } from "../ui/Fold.jsx";
import { Message } from "../ui/Message.jsx";
import { Notices } from "../ui/Notices.jsx";
import { RequestError } from "../ui/RequestError.jsx";
import { Select } from "../ui/Select.jsx";
import { Switch } from "../ui/Switch.jsx";
import { useTask } from "../ui/useTask.js";
import { isRecord, keeper } from "../work/keeper.js";
import { ReadingFields } from "./data/ReadingFields.jsx";
import { StrayChoice } from "./data/StrayChoice.jsx";
import { secondFile } from "./heldFiles.js";
import { callLab, useLabRequest } from "./useLabRequest.js";

/** @import { Reading } from "./data/work.js" */

/** @typedef {{model?: string, lab?: import("namulab/bridge/lab").LabSpec}} Predictor A model file, or another lab than the shared one. */

const FIRST_CHOICES = {
  reading: /** @type {Partial<Reading>} */ ({}),
  keep: /** @type {string | null} */ (null),
  probabilities: false,
};

/** How the file in hand is read and answered. */
const choices = keeper({
  kind: "table",
  part: "answering",
  lasts: "tab",
  most: 1,
  isWhole: (/** @type {typeof FIRST_CHOICES} */ { reading }) => isRecord(reading),
});

/** @param {Predictor} predictor */
export function SecondFile(predictor) {
  const { file, error, open, close } = secondFile;
  useLayoutEffect(() => secondFile.forgetError, []);
  return (
    <section class="stack tight second-file">
      <h3>{t("results.file.title")}</h3>
      <div class="row">
        <FileButton onFile={open}>{t("results.file.open")}</FileButton>
        <p class="small muted">{file?.name ?? t("results.file.hint")}</p>
        {file && (
          <Button small kind="quiet" icon="close" onClick={close}>
            {t("common.close")}
          </Button>
        )}
      </div>
      <Message kind="error" notice={error} />
      {file && <FilePredictions key={file.key} file={file} {...predictor} />}
    </section>
  );
}

/** @param {Predictor & {file: import("./heldFiles.js").HeldFile}} props */
function FilePredictions({ file, ...predictor }) {
  const chosen = choices.get(file.key) ?? FIRST_CHOICES;
  const { reading, keep, probabilities } = chosen;
  /** @param {Partial<typeof FIRST_CHOICES>} change */
  const choose = (change) => choices.set({ ...chosen, ...change }, file.key);
  const params = { ...predictor, file: file.key, reading, keep, probabilities };
  const answer = useLabRequest("predicting.table", params);
  const saving = useTask(async () => {
    const name = `${file.name.replace(/\.\w+$/, "")}-predictions.csv`;
    download(name, await callLab("predicting.table_csv", params), "text/csv");
  });
  const table = answer.data;
  if (!table) return <Answered answer={answer} />;
  /** @type {import("./data/work.js").Work} */
  const work = {
    source: { file: file.key },
    reading,
    plan: {},
    update: (change) => choose({ reading: { ...reading, ...change.reading } }),
  };
  const { preview, problem } = table;
  return (
    <div class="stack">
      <RequestError error={answer.error} retry={answer.retry} />
      <Message kind="error" notice={problem ?? saving.error} />
      {problem?.code.startsWith("model_expects_") && (
        <StrayChoice work={work} problem={problem} canBeText={false} />
      )}
      {!answer.error && preview && (
        <>
          <Notices notices={preview.notices} />
          <div class="row">
            <Select
              label={t("results.file.keep")}
              value={preview.keep}
              options={["", ...table.names].map((value) => ({
                value,
                label: value || t("results.file.keep_none"),
              }))}
              onChange={(name) => choose({ keep: name })}
            />
            {preview.has_classes && (
              <Switch
                label={t("results.file.probabilities")}
                checked={probabilities}
                onChange={(isOn) => choose({ probabilities: isOn })}
              />
            )}
            <Button kind="primary" icon="download" onClick={() => saving.run()}>
              {t("results.file.download", { count: table.rows })}
            </Button>
          </div>
          <DataTable
            caption={t(`results.file.${preview.rows.length < table.rows ? "first" : "all"}`, {
              count: preview.rows.length,
            })}
            pageSize={8}
            rows={preview.rows}
            columns={[
              { key: "row", label: t("results.file.row"), render: (_, index) => index + 1 },
              ...preview.header.map((label, index) => ({ key: String(index), label })),
            ]}
          />
        </>
      )}
      <Fold compact title={t("results.file.reading")}>
        <ReadingFields work={work} table={table} />
      </Fold>
    </div>
  );
}
