import { useState } from "preact/hooks";
import { linkGap } from "../base/link.js";
import { href, query, route } from "../base/router.js";
import { t } from "../locales/index.js";
import { Button } from "../ui/Button.jsx";
import { CopyButton } from "../ui/CopyButton.jsx";
import { Dialog } from "../ui/Dialog.jsx";

/** Copies the page's address, first saying what it lacks if it would not show the same elsewhere. */
export function CopyLink() {
  const [isAsking, setAsking] = useState(false);
  const gap = linkGap.value?.();
  const look = /** @type {const} */ ({ kind: "quiet", icon: "link", label: t("shell.copy_link") });
  if (!gap) return <CopyButton {...look} text={() => location.href} />;
  const whole = () =>
    new URL(href(route.value, { ...query.value, ...gap.filling }), location.href).href;
  return (
    <>
      <Button {...look} onClick={() => setAsking(true)} />
      <Dialog title={t("shell.copy_link")} open={isAsking} onClose={() => setAsking(false)}>
        <div class="stack">
          <p>{gap.note}</p>
          <div class="row">
            {gap.filling && (
              <CopyButton kind="primary" text={whole}>
                {t("link.whole")}
              </CopyButton>
            )}
            <CopyButton text={() => location.href}>{t("link.without")}</CopyButton>
          </div>
        </div>
      </Dialog>
    </>
  );
}
