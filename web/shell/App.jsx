import "./App.css";
import { embedded, route } from "../base/router.js";
import { has, t } from "../locales/index.js";
import { OfflineStatus, UpdateOffer } from "../offline/OfflineStatus.jsx";
import { usePageStart } from "../ui/usePageStart.js";
import { CurrentPage } from "./CurrentPage.jsx";
import { EngineFailure, EngineProgress } from "./EngineStatus.jsx";
import { Header } from "./Header.jsx";
import { OutsideOffer } from "./OutsideOffer.jsx";
import { PackageOffer } from "./PackageOffer.jsx";

export function App() {
  const name = route.value;
  const main = usePageStart(name, has(`shell.nav.${name}`) ? t(`shell.nav.${name}`) : undefined);

  return (
    <div class="app">
      {!embedded.value && (
        <>
          <button type="button" class="skip no-print" onClick={() => main.current?.focus()}>
            {t("shell.skip")}
          </button>
          <Header />
          <UpdateOffer />
          <OutsideOffer />
        </>
      )}
      <main ref={main} tabIndex={-1}>
        <EngineFailure />
        <CurrentPage key={name} name={name} />
        <EngineProgress />
      </main>
      {!embedded.value && (
        <footer class="site-footer no-print">
          <p>
            <strong>{t("shell.name")}</strong> · {t("shell.privacy")}
          </p>
          <PackageOffer />
          <OfflineStatus />
        </footer>
      )}
    </div>
  );
}
