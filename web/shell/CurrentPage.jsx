import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { href } from "../base/router.js";
import { loadWordsOf, t } from "../locales/index.js";
import { Button } from "../ui/Button.jsx";
import { PageHeader } from "../ui/PageHeader.jsx";
import { loaderOf } from "./pages.js";

/** @import { Page } from "./pages.js" */

/** @param {{problem: "unknown" | "unloaded" | "broken"}} props */
function Apology({ problem }) {
  return (
    <div class="page narrow">
      <PageHeader title={t(`shell.${problem}.title`)} lead={t(`shell.${problem}.advice`)} />
      <div class="row">
        {problem !== "unknown" && (
          <Button kind="primary" icon="reset" onClick={() => location.reload()}>
            {t("shell.reload")}
          </Button>
        )}
        <Button href={href("home")}>{t("shell.go_home")}</Button>
      </div>
    </div>
  );
}

/** Fetches the page of a route when it is first visited. @param {{name: string}} props */
export function CurrentPage({ name }) {
  const [{ Page, failed }, setState] = useState(
    /** @type {{Page?: Page, failed?: boolean}} */ ({}),
  );
  const [error] = useErrorBoundary((cause) => console.error(cause));
  const load = loaderOf(name);
  useLayoutEffect(() => {
    if (!load) return;
    Promise.all([load(), loadWordsOf(name)]).then(
      ([loaded]) => setState({ Page: loaded }),
      () => setState({ failed: true }),
    );
  }, [name, load]);

  if (!load) return <Apology problem="unknown" />;
  if (failed) return <Apology problem="unloaded" />;
  if (error) return <Apology problem="broken" />;
  return Page ? <Page /> : null;
}
