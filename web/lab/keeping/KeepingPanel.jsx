import "./KeepingPanel.css";
import { useState } from "preact/hooks";
import { href, query, route } from "../../base/router.js";
import { failureOf } from "../../engine/errors.js";
import { language, t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { CopyButton } from "../../ui/CopyButton.jsx";
import { Dialog } from "../../ui/Dialog.jsx";
import { download } from "../../ui/download.js";
import { FileButton } from "../../ui/FileButton.jsx";
import { Fold } from "../../ui/Fold.jsx";
import { Message } from "../../ui/Message.jsx";
import { Select } from "../../ui/Select.jsx";
import { isPersistent, keptTables } from "../../work/tables.js";
import { toQuery } from "../address.js";
import { dismiss } from "../data/arrivals.js";
import { fileError, tableFile } from "../files.js";
import { forgetData, openPicked, switchTo } from "../source.js";
import { lab } from "../state.js";
import { trouble } from "../trouble.js";
import { workOn } from "./choices.js";
import { LAB_FILE_SUFFIX, toLinkData, writeLabFile } from "./labFile.js";

/** @import { KeptTable } from "../../work/tables.js" */

const labFile = () => writeLabFile(lab.peek(), tableFile.peek());

/** This page's address, with `data` in place of the lab's own keys. @param {string} data */
function linkWith(data) {
  const keys = { ...query.peek(), ...toQuery({}), data };
  return new URL(href(route.peek(), keys), location.href).href;
}

/** @param {{primary?: boolean}} props */
export function SaveLabButton({ primary }) {
  const name = tableFile.value?.name.replace(/\.\w+$/, "") ?? lab.value.source.sample;
  const save = () => download(name + LAB_FILE_SUFFIX, labFile(), "application/octet-stream");
  return (
    <Button
      small={!primary}
      kind={primary ? "primary" : undefined}
      icon="download"
      disabled={fileError.value !== null}
      onClick={save}
    >
      {t("keeping.save")}
    </Button>
  );
}

function ShareButton() {
  const [shared, setShared] = useState(/** @type {{data: string | null} | null} */ (null));
  const share = async () => setShared({ data: await toLinkData(labFile()) });
  return (
    <>
      <Button small icon="table" onClick={share}>
        {t("keeping.share")}
      </Button>
      <Dialog title={t("keeping.share")} open={shared !== null} onClose={() => setShared(null)}>
        <div class="stack">
          <Message kind="warning">
            {t(shared?.data ? "keeping.share_warning" : "keeping.too_large")}
          </Message>
          <div class="row">
            {shared?.data ? (
              <CopyButton kind="primary" text={linkWith(shared.data)}>
                {t("keeping.copy_with_data")}
              </CopyButton>
            ) : (
              <SaveLabButton primary />
            )}
          </div>
        </div>
      </Dialog>
    </>
  );
}

function ForgetButton() {
  const [step, setStep] = useState(/** @type {"idle" | "asking" | "done"} */ ("idle"));
  const file = tableFile.value;
  /** @param {string} [key] */
  async function forget(key) {
    try {
      dismiss();
      await forgetData(key);
      setStep(key ? "idle" : "done");
    } catch (error) {
      trouble.value = failureOf(error, "lab_not_forgotten");
      setStep("idle");
    }
  }
  const close = () => setStep("idle");
  return (
    <>
      <Button small icon="trash" onClick={() => setStep("asking")}>
        {t("keeping.forget")}
      </Button>
      {step === "done" && !tableFile.value && (
        <Message kind="success">{t("keeping.forgotten")}</Message>
      )}
      <Dialog title={t("keeping.forget")} open={step === "asking"} onClose={close}>
        <div class="stack">
          <p>{t("keeping.forget_warning")}</p>
          <div class="row">
            <Button kind="primary" icon="trash" onClick={() => forget()}>
              {t("keeping.forget_now")}
            </Button>
            {file && keptTables.value.length > 1 && (
              <Button onClick={() => forget(file.key)}>{t("keeping.forget_one")}</Button>
            )}
            <Button onClick={close}>{t("common.cancel")}</Button>
          </div>
        </div>
      </Dialog>
    </>
  );
}

/** Tables of one name are told apart by a number, in the order of their opening, and by its time. @param {KeptTable} table */
function labelOf(table) {
  const namesakes = keptTables.value.filter(({ name }) => name === table.name);
  if (namesakes.length === 1) return table.name;
  const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
  const time = new Date(table.opened_at).toLocaleString(language.value, style);
  return `${table.name} (${namesakes.length - namesakes.indexOf(table)}) · ${time}`;
}

function KeptTables() {
  const tables = keptTables.value;
  if (tables.length === 0) return null;
  return (
    <Select
      label={t("keeping.kept")}
      value={tables.find(({ key }) => key === lab.value.source.file)?.key ?? ""}
      options={[
        { value: "", label: t("keeping.choose"), disabled: true },
        ...tables.map((table) => ({ value: table.key, label: labelOf(table) })),
      ]}
      hint={t(isPersistent.value ? "keeping.persistent" : "keeping.evictable")}
      onChange={(file) => switchTo(workOn({ file }))}
    />
  );
}

export function KeepingPanel() {
  const hasFile = tableFile.value !== null;
  return (
    <Fold compact title={t("keeping.title")}>
      <div class="stack">
        <KeptTables />
        <div class="lab-keeping">
          {hasFile && <ShareButton />}
          <SaveLabButton />
          {/* No `accept`: iOS greys out every file whose extension it does not know. */}
          <FileButton small onFile={openPicked}>
            {t("keeping.open")}
          </FileButton>
          <ForgetButton />
        </div>
        <p class="small muted">{t(hasFile ? "keeping.about_file" : "keeping.about")}</p>
      </div>
    </Fold>
  );
}
