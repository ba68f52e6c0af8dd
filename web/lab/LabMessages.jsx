import { embedded } from "../base/router.js";
import { t } from "../locales/index.js";
import { Button } from "../ui/Button.jsx";
import { FileButton } from "../ui/FileButton.jsx";
import { Message } from "../ui/Message.jsx";
import { RequestError } from "../ui/RequestError.jsx";
import { DEFAULT_SAMPLE } from "./address.js";
import { keep, storageWarning, tableFile } from "./files.js";
import { choices, displacedBy, dropDisplaced } from "./keeping/choices.js";
import { SaveLabButton } from "./keeping/KeepingPanel.jsx";
import { blamedSetting, isChanged } from "./settings/fields.jsx";
import { chooseSample, openPicked, switchTo } from "./source.js";
import { lab, updateLab } from "./state.js";
import { trouble } from "./trouble.js";

/** @typedef {import("../engine/errors.js").Failure} Failure */

/** @param {{small?: boolean}} props */
function SampleButton({ small }) {
  return (
    <Button small={small} onClick={() => chooseSample(DEFAULT_SAMPLE)}>
      {t("lab.use_a_sample")}
    </Button>
  );
}

/** Offers the way back to the reader's own work, when a link has taken its place. */
function DisplacedWork() {
  const own = displacedBy(lab.value);
  if (!own || embedded.value) return null;
  const drop = () => dropDisplaced(lab.peek());
  function goBack() {
    drop();
    if (own) switchTo(own);
  }
  const isAlsoListed = own.source.file !== lab.value.source.file;
  return (
    <div class="no-print">
      <Message>
        {t(own.plan.test_share ? "keeping.displaced_sealed" : "keeping.displaced")}
        <div class="row lab-remedies">
          <Button small onClick={goBack}>
            {t("keeping.back_to_mine")}
          </Button>
          <Button small kind="quiet" onClick={drop}>
            {t(isAlsoListed ? "common.close" : "keeping.drop_mine")}
          </Button>
        </div>
      </Message>
    </div>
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
              {t("keeping.keep_again")}
            </Button>
          </div>
        </Message>
      )}
      <DisplacedWork />
      {choices.hasUnreadable() && (
        <Message kind="warning" notice={{ code: "lab_work_unreadable" }} />
      )}
      <RequestError error={error} retry={retry}>
        {blamed && isChanged(blamed) && (
          <Button
            small
            icon="reset"
            onClick={() => updateLab({ settings: { [blamed]: undefined } })}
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
