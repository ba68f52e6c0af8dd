import "./KeepingPanel.css";
import { useState } from "preact/hooks";
import { href, query, route } from "../../base/router.js";
import { failureOf } from "../../engine/errors.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { CopyButton } from "../../ui/CopyButton.jsx";
import { Dialog } from "../../ui/Dialog.jsx";
import { download } from "../../ui/download.js";
import { FileButton } from "../../ui/FileButton.jsx";
import { Fold } from "../../ui/Fold.jsx";
import { Message } from "../../ui/Message.jsx";
import { Select } from "../../ui/Select.jsx";
import { toQuery } from "../address.js";
import { dismiss } from "../data/arrivals.js";
import { fileError, tableFile } from "../files.js";
import { forgetMyData, openPicked, switchTo } from "../source.js";
import { lab } from "../state.js";
import { trouble } from "../trouble.js";
import { LAB_FILE_SUFFIX, toLinkData, writeLabFile } from "./labFile.js";
import { keptTables } from "./tables.js";
import { workOn } from "./work.js";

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
      {t("lab.keeping.save")}
    </Button>
  );
}

function ShareButton() {
  const [shared, setShared] = useState(/** @type {{data: string | null} | null} */ (null));
  const share = async () => setShared({ data: await toLinkData(labFile()) });
  return (
    <>
      <Button small icon="table" onClick={share}>
        {t("lab.keeping.share")}
      </Button>
      <Dialog title={t("lab.keeping.share")} open={shared !== null} onClose={() => setShared(null)}>
        <div class="stack">
          <Message kind="warning">
            {t(shared?.data ? "lab.keeping.share_warning" : "lab.keeping.too_large")}
          </Message>
          <div class="row">
            {shared?.data ? (
              <CopyButton kind="primary" text={linkWith(shared.data)}>
                {t("lab.keeping.copy_with_data")}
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
  async function forget() {
    try {
      dismiss();
      await forgetMyData();
      setStep("done");
    } catch (error) {
      trouble.value = failureOf(error, "lab_not_forgotten");
      setStep("idle");
    }
  }
  const close = () => setStep("idle");
  return (
    <>
      <Button small icon="trash" onClick={() => setStep("asking")}>
        {t("lab.keeping.forget")}
      </Button>
      {step === "done" && !tableFile.value && (
        <Message kind="success">{t("lab.keeping.forgotten")}</Message>
      )}
      <Dialog title={t("lab.keeping.forget")} open={step === "asking"} onClose={close}>
        <div class="stack">
          <p>{t("lab.keeping.forget_warning")}</p>
          <div class="row">
            <Button kind="primary" icon="trash" onClick={forget}>
              {t("lab.keeping.forget_now")}
            </Button>
            <Button onClick={close}>{t("common.cancel")}</Button>
          </div>
        </div>
      </Dialog>
    </>
  );
}

/** The newest table of each name. */
function KeptTables() {
  const tables = keptTables.value.filter(
    ({ name }, index, all) => all.findIndex((other) => other.name === name) === index,
  );
  if (tables.length === 0) return null;
  return (
    <Select
      label={t("lab.keeping.kept")}
      value={tables.find(({ key }) => key === lab.value.source.file)?.key ?? ""}
      options={[
        { value: "", label: t("lab.keeping.choose"), disabled: true },
        ...tables.map(({ key, name }) => ({ value: key, label: name })),
      ]}
      onChange={(key) => switchTo(workOn(key))}
    />
  );
}

export function KeepingPanel() {
  const hasFile = tableFile.value !== null;
  return (
    <Fold compact title={t("lab.keeping.title")}>
      <div class="stack">
        <KeptTables />
        <div class="lab-keeping">
          {hasFile && <ShareButton />}
          <SaveLabButton />
          <FileButton small accept={LAB_FILE_SUFFIX} onFile={openPicked}>
            {t("lab.keeping.open")}
          </FileButton>
          <ForgetButton />
        </div>
        <p class="small muted">{t(hasFile ? "lab.keeping.about_file" : "lab.keeping.about")}</p>
      </div>
    </Fold>
  );
}
