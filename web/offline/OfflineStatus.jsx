import "./OfflineStatus.css";
import { useState } from "preact/hooks";
import { t } from "../locales/index.js";
import { Button } from "../ui/Button.jsx";
import { Icon } from "../ui/Icon.jsx";
import { acceptUpdate, offlineState, saveForOffline, updateWaiting } from "./offline.js";

/** The footer's word on whether the site works with no network, and its licences. */
export function OfflineStatus() {
  const state = offlineState.value;
  return (
    <div class="offline-status" data-offline={state}>
      <span aria-live="polite">
        {state === "ready" && <Icon name="success" />}
        {t(`offline.${state}`)}
      </span>
      {state === "failed" && (
        <Button small onClick={saveForOffline}>
          {t("common.try_again")}
        </Button>
      )}
      <a href="./licenses.txt" target="_blank" rel="noopener">
        {t("offline.licenses")}
      </a>
    </div>
  );
}

/** A strip above the page, when a new version has been saved. */
export function UpdateOffer() {
  const [declined, setDeclined] = useState(false);
  return (
    <div aria-live="polite" class="no-print">
      {updateWaiting.value && !declined && (
        <div class="update-offer">
          <p>{t("offline.update")}</p>
          <Button small kind="primary" onClick={acceptUpdate}>
            {t("offline.accept")}
          </Button>
          <Button small kind="quiet" onClick={() => setDeclined(true)}>
            {t("offline.later")}
          </Button>
        </div>
      )}
    </div>
  );
}
