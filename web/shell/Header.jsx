import "./Header.css";
import { href, route } from "../base/router.js";
import { chooseLanguage, language, t } from "../locales/index.js";
import { Button } from "../ui/Button.jsx";
import { PresentButton } from "../ui/Present.jsx";
import { CopyLink } from "./CopyLink.jsx";
import logo from "./logo.svg";
import { Menu } from "./Menu.jsx";
import { chooseTheme, theme } from "./theme.js";

export function Header() {
  const otherLanguage = language.value === "en" ? "ko" : "en";
  const otherTheme = theme.value === "light" ? "dark" : "light";
  return (
    <header class="site-header no-print">
      <a
        class="brand"
        href={href("home")}
        aria-current={route.value === "home" ? "page" : undefined}
      >
        <img src={logo} alt="" width="30" height="30" />
        {t("shell.name")}
      </a>
      <Menu />
      <div class="site-tools">
        <PresentButton />
        <CopyLink />
        <Button
          kind="quiet"
          icon={otherTheme === "dark" ? "moon" : "sun"}
          label={t(`shell.theme.${otherTheme}`)}
          onClick={() => chooseTheme(otherTheme)}
        />
        <Button small onClick={() => chooseLanguage(otherLanguage)}>
          <span lang={otherLanguage}>{t("shell.other_language")}</span>
        </Button>
      </div>
    </header>
  );
}
