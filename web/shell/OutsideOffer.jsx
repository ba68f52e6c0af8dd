import { useState } from "preact/hooks";
import { t } from "../locales/index.js";
import { Button } from "../ui/Button.jsx";

/**
 * KakaoTalk's built-in browser does not save the files that a page makes. The offer comes before
 * any work is done, since another browser has storage of its own.
 */
export function OutsideOffer() {
  const [declined, setDeclined] = useState(false);
  if (declined || !/KAKAOTALK/i.test(navigator.userAgent)) return null;
  const openOutside = () =>
    location.assign(`kakaotalk://web/openExternal?url=${encodeURIComponent(location.href)}`);
  return (
    <div class="update-offer no-print">
      <p>{t("shell.kakao.why")}</p>
      <Button small kind="primary" icon="external" onClick={openOutside}>
        {t("shell.kakao.open")}
      </Button>
      <Button small kind="quiet" onClick={() => setDeclined(true)}>
        {t("shell.kakao.stay")}
      </Button>
    </div>
  );
}
