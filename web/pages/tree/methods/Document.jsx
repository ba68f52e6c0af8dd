import "./methods.css";
import { useLayoutEffect } from "preact/hooks";
import { setQuery } from "../../../base/router.js";
import { fileError } from "../../../lab/files.js";
import { TableUnavailable } from "../../../lab/LabMessages.jsx";
import { t } from "../../../locales/index.js";
import { Button } from "../../../ui/Button.jsx";
import { PageHeader } from "../../../ui/PageHeader.jsx";

/** @import { ComponentChildren } from "preact" */

/** A view that takes the whole page, and prints as it stands. @param {{title: string, lead: ComponentChildren, isWide?: boolean, children: ComponentChildren}} props */
export function Document({ title, lead, isWide, children }) {
  useLayoutEffect(() => scrollTo(0, 0), []);
  return (
    <div class={isWide ? "page wide tree-document" : "page narrow tree-document"}>
      <PageHeader title={title} lead={lead}>
        <Button small icon="back" onClick={() => setQuery({ view: null })}>
          {t("methods.back")}
        </Button>
        <Button small kind="primary" icon="print" onClick={() => print()}>
          {t("common.print")}
        </Button>
      </PageHeader>
      {fileError.value ? <TableUnavailable reason={fileError.value} /> : children}
    </div>
  );
}

/** A panel that leads to such a view. @param {{view: "solution" | "methods"}} props */
export function DocumentLink({ view }) {
  return (
    <div class="stack tight no-print">
      <p>{t(`methods.${view}.about`)}</p>
      <Button kind="primary" small icon="forward" onClick={() => setQuery({ view })}>
        {t(`methods.${view}.open`)}
      </Button>
    </div>
  );
}
