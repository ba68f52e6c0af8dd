import "./data.css";
import { useLayoutEffect } from "preact/hooks";
import { route } from "../../base/router.js";
import { t, word } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Dialog } from "../../ui/Dialog.jsx";
import { Field } from "../../ui/Field.jsx";
import { Message } from "../../ui/Message.jsx";
import { Pending } from "../../ui/Pending.jsx";
import { isInterruption, RequestError } from "../../ui/RequestError.jsx";
import { labHref } from "../address.js";
import { tableName } from "../files.js";
import { secondFile } from "../heldFiles.js";
import { lab } from "../state.js";
import {
  dialog,
  dismiss,
  offer,
  offerText,
  pasted,
  refused,
  retrying,
  reviewing,
} from "./arrivals.js";
import { Question } from "./Question.jsx";
import { isAboutStrays, StrayChoice } from "./StrayChoice.jsx";
import { TableReview } from "./TableReview.jsx";
import { useDropAndPaste } from "./useDropAndPaste.js";
import { labWork, useDescription } from "./work.js";

/** No choice of the user's can mend these. */
const BEYOND_REVIEW =
  /^(file_|table_too_(long|large)|workbook_|lab_|model_|cancelled|engine_|out_of_memory|internal_)/;

function closeDialog() {
  dialog.value = null;
}

/** Takes tables that are dropped or pasted anywhere on the page, and shows what came of them. */
export function TableArrivals() {
  const isDragging = useDropAndPaste();
  // A plain effect would be cleaned up after the next page has painted, and close that page's dialog.
  useLayoutEffect(() => closeDialog, []);
  const file = refused.value;
  const work = labWork();
  return (
    <>
      {isDragging && <div class="data-drop">{t("data.drop_here")}</div>}
      {file &&
        (file.failure.code === "rows_to_predict" ? (
          <NewRows file={file} />
        ) : (
          <Refusal file={file} />
        ))}
      <Dialog open={dialog.value === "question"} title={t("data.ask.title")} onClose={closeDialog}>
        <FirstQuestion work={work} />
      </Dialog>
      <Dialog
        wide
        open={dialog.value === "table"}
        title={tableName() ?? t("data.table")}
        onClose={closeDialog}
      >
        <TableReview work={work} />
      </Dialog>
      {file && (
        <Dialog wide open={dialog.value === "refused"} title={file.file.name} onClose={closeDialog}>
          <TableReview
            work={reviewing(file)}
            onAccept={() => {
              closeDialog();
              offer(file.file, { ...file, asks: false });
            }}
          />
        </Dialog>
      )}
      <Dialog open={dialog.value === "paste"} title={t("data.paste_title")} onClose={closeDialog}>
        <PasteForm />
      </Dialog>
    </>
  );
}

/** @param {{work: import("./work.js").Work}} props */
function FirstQuestion({ work }) {
  const answer = useDescription(work);
  const { data: table, error } = answer;
  const seeTable = () => {
    dialog.value = "table";
  };
  return (
    <div class="stack">
      {table && (
        <p class="data-opened muted">
          {t("data.ask.opened", {
            name: tableName(),
            rows: table.rows,
            columns: table.columns.length,
          })}
        </p>
      )}
      <RequestError error={error} retry={answer.retry} />
      {table ? <Question work={work} table={table} /> : !error && <Pending height={320} />}
      <div class="data-accept row">
        <Button kind="primary" disabled={Boolean(error ?? table?.problem)} onClick={closeDialog}>
          {t("data.ask.done")}
        </Button>
        <Button icon="table" onClick={seeTable}>
          {t("data.see")}
        </Button>
      </div>
    </div>
  );
}

/** A file that looks like rows to predict leaves the work in hand. @param {{file: import("./arrivals.js").Refused}} props */
function NewRows({ file: { file, failure, reading } }) {
  async function predict() {
    dismiss();
    await secondFile.open(file);
    if (route.peek() !== "start") location.hash = labHref("tree", lab.peek(), { open: "predict" });
  }
  return (
    <div class="data-refusal">
      <Message news={failure}>
        <strong>{t("data.new_rows.title", { name: file.name })}</strong> {word(failure)}
        <div class="row data-remedies">
          <Button small kind="primary" onClick={predict}>
            {t("data.new_rows.predict")}
          </Button>
          <Button small onClick={() => offer(file, { reading, plan: {} })}>
            {t("data.new_rows.learn")}
          </Button>
          <Button small kind="quiet" onClick={dismiss}>
            {t("common.close")}
          </Button>
        </div>
      </Message>
    </div>
  );
}

/** @param {{file: import("./arrivals.js").Refused}} props */
function Refusal({ file }) {
  const { failure } = file;
  const review = () => {
    dialog.value = "refused";
  };
  const kind = failure.code === "cancelled" ? "info" : isAboutStrays(failure) ? "warning" : "error";
  return (
    <div class="data-refusal">
      <Message kind={kind} news={failure}>
        <strong>{t("data.not_opened", { name: file.file.name })}</strong> {word(failure)}
        {isAboutStrays(failure) && <StrayChoice work={retrying(file)} problem={failure} />}
        <div class="row data-remedies">
          {isInterruption(failure) && (
            <Button small onClick={() => offer(file.file, file)}>
              {t("common.try_again")}
            </Button>
          )}
          {!BEYOND_REVIEW.test(failure.code) && (
            <Button small icon="table" onClick={review}>
              {t("data.review")}
            </Button>
          )}
          <Button small kind="quiet" onClick={dismiss}>
            {t("common.close")}
          </Button>
        </div>
      </Message>
    </div>
  );
}

function PasteForm() {
  const text = pasted.get() ?? "";
  const submit = () => {
    closeDialog();
    offerText(text);
  };
  return (
    <div class="stack">
      <Field
        multiline
        rows={10}
        label={t("data.paste_label")}
        hint={t("data.paste_hint")}
        placeholder={t("data.paste_example")}
        value={text}
        onChange={(typed) => pasted.set(typed)}
      />
      <div class="row">
        <Button kind="primary" disabled={!text.trim()} onClick={submit}>
          {t("data.use_table")}
        </Button>
      </div>
    </div>
  );
}
