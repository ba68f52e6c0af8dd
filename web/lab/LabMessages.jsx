import { t } from "../locales/index.js";
import { Button } from "../ui/Button.jsx";
import { FileButton } from "../ui/FileButton.jsx";
import { Message } from "../ui/Message.jsx";
import { RequestError } from "../ui/RequestError.jsx";
import { DEFAULT_LAB } from "./address.js";
import { keep, storageWarning, tableFile } from "./files.js";
import { SaveLabButton } from "./keeping/KeepingPanel.jsx";
import { workIsUnreadable } from "./keeping/work.js";
import { blamedSetting, isChanged } from "./settings/fields.jsx";
import { openPicked, switchTo } from "./source.js";
import { updateLab } from "./state.js";
import { trouble } from "./trouble.js";

/** @typedef {import("../engine/errors.js").Failure} Failure */

/** @param {{small?: boolean}} props */
function SampleButton({ small }) {
  return (
    <Button small={small} onClick={() => switchTo(DEFAULT_LAB)}>
      {t("lab.use_a_sample")}
    </Button>
  );
}

/** What stands between the reader and the picture. @param {{error?: Failure | null, retry?: () => void, hasPicture: boolean}} props */
export function LabMessages({ error, retry, hasPicture }) {
  const file = tableFile.value;
  const blamed = blamedSetting(error);
  const dismiss = () => {
    trouble.value = null;
  };
  return (
    <>
      {trouble.value && (
        <Message kind="error" notice={trouble.value} news={trouble.value}>
          <Button small onClick={dismiss}>
            {t("common.close")}
          </Button>
        </Message>
      )}
      {file && storageWarning.value && (
        <Message kind="warning" notice={storageWarning.value} news={storageWarning.value}>
          <div class="row lab-remedies">
            <SaveLabButton />
            <Button small onClick={() => keep(file)}>
              {t("lab.keeping.keep_again")}
            </Button>
          </div>
        </Message>
      )}
      {workIsUnreadable.value && (
        <Message kind="warning" notice={{ code: "lab_work_unreadable" }} />
      )}
      <RequestError error={error} retry={retry}>
        {blamed && isChanged(blamed) && (
          <Button
            small
            icon="reset"
            onClick={() => updateLab({ settings: { [blamed]: DEFAULT_LAB.settings[blamed] } })}
          >
            {t("lab.use_default")}
          </Button>
        )}
        {error?.code === "lab_unknown_sample" && <SampleButton small />}
      </RequestError>
      {error && hasPicture && <p class="small muted">{t("lab.stale")}</p>}
    </>
  );
}

/** In place of the picture, when the address names a file that cannot be had. @param {{reason: Failure}} props */
export function TableUnavailable({ reason }) {
  return (
    <div class="card stack">
      <Message kind="error" notice={reason} />
      <div class="row">
        <FileButton kind="primary" onFile={(file) => openPicked(file, { keep: true })}>
          {t("lab.open_its_file")}
        </FileButton>
        <SampleButton />
      </div>
    </div>
  );
}
