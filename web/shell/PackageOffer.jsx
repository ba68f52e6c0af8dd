import { useState } from "preact/hooks";
import { t } from "../locales/index.js";
import { Button } from "../ui/Button.jsx";
import { CopyButton } from "../ui/CopyButton.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { Message } from "../ui/Message.jsx";

const MANUAL_PAGES = ["python", "notebook", "command-line", "index"];

function InstallLine() {
  const address = new URL(__WHEEL__, location.href).href;
  const line = `pip install ${address}`;
  return (
    <>
      <p>
        <code class="install-line">{line}</code>
      </p>
      <div class="row">
        <CopyButton kind="primary" text={line} />
        <Button icon="download" href={address}>
          {t("install.download")}
        </Button>
      </div>
      <p class="small muted">{t("install.elsewhere")}</p>
    </>
  );
}

/** How to install the Python package from this very site, and where its manual is. */
export function PackageOffer() {
  const [isOpen, setOpen] = useState(false);
  const [isAbsent, setAbsent] = useState(false);

  // The wheel is not in the offline copy, nor in the site that the wheel itself holds.
  async function open() {
    setOpen(true);
    const response = await fetch(__WHEEL__, { method: "HEAD" }).catch(() => null);
    setAbsent(!response?.ok);
  }

  return (
    <>
      <Button small kind="quiet" onClick={open}>
        {t("install.title")}
      </Button>
      <Dialog open={isOpen} title={t("install.title")} onClose={() => setOpen(false)}>
        <div class="stack">
          <p>{t("install.about")}</p>
          {isAbsent ? <Message>{t("install.absent")}</Message> : <InstallLine />}
          <p class="row">
            {MANUAL_PAGES.map((name) => (
              <a key={name} href={`manual/${name}.html`} target="_blank" rel="noopener">
                {t(`install.manual.${name}`)}
              </a>
            ))}
          </p>
        </div>
      </Dialog>
    </>
  );
}
