import "./Menu.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { href, route } from "../base/router.js";
import { t } from "../locales/index.js";
import { GROUPS } from "./pages.js";

/** @param {{name: string}} props */
function PageLink({ name }) {
  return (
    <a class="waypoint" href={href(name)} aria-current={route.value === name ? "page" : undefined}>
      {t(`shell.nav.${name}`)}
    </a>
  );
}

/** The pages in their groups. Where they do not all fit, each group is a button that lists its own. */
export function Menu() {
  const [open, setOpen] = useState(/** @type {string | null} */ (null));
  const menu = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (!open) return;
    const stop = new AbortController();
    const options = { signal: stop.signal };
    const button = menu.current?.querySelector("button[aria-expanded=true]");
    /** @param {Element | null | undefined} kept @returns {(event: Event) => void} */
    const closeOutside = (kept) => (event) => {
      if (!kept || !event.composedPath().includes(kept))
        setOpen((now) => (now === open ? null : now));
    };
    addEventListener("click", closeOutside(button), options);
    addEventListener("focusin", closeOutside(button?.parentElement), options);
    addEventListener(
      "keydown",
      ({ key }) => {
        if (key !== "Escape") return;
        setOpen(null);
        if (button instanceof HTMLElement) button.focus();
      },
      options,
    );
    return () => stop.abort();
  }, [open]);

  return (
    <nav ref={menu} class="site-menu" aria-label={t("shell.pages")}>
      {GROUPS.map(({ name, pages }) =>
        pages.length === 1 ? (
          <div key={name} class="menu-group">
            <PageLink name={pages[0]} />
          </div>
        ) : (
          <div key={name} class="menu-group">
            <button
              type="button"
              class="waypoint"
              aria-expanded={open === name}
              aria-current={pages.includes(route.value) || undefined}
              onClick={() => setOpen(open === name ? null : name)}
            >
              {t(`shell.group.${name}`)}
              <span class="menu-chevron" />
            </button>
            <span class="eyebrow" aria-hidden="true">
              {t(`shell.group.${name}`)}
            </span>
            <ul aria-label={t(`shell.group.${name}`)}>
              {pages.map((page) => (
                <li key={page}>
                  <PageLink name={page} />
                  <span class="muted">{t(`shell.about.${page}`)}</span>
                </li>
              ))}
            </ul>
          </div>
        ),
      )}
    </nav>
  );
}
