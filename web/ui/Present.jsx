/** Any figure, alone on the screen and scaled to fit it. It stays where it is, and so stays live. */
import "./Present.css";
import { render } from "preact";
import { t } from "../locales/index.js";
import { Button } from "./Button.jsx";

/** Present.css names them too. */
const FIGURES = ":is(.stage, .presentable)";
const MOST_SCALE = 1.5;
/** Below each of these, a figure may be better set in two columns than made smaller. */
const SCALES_TO_TRY_COLUMNS = [1.05, 0.75];
const BAR_HEIGHT = 52;
const SIDEWAYS = { ArrowLeft: -1, ArrowRight: 1 };
const PAGING = { PageUp: -1, PageDown: 1 };

/**
 * The scale only falls while the screen keeps its size. A chart redraws for its new width a frame
 * later, and a scale that followed it both ways might never settle.
 * @param {HTMLElement} figure @param {AbortSignal} signal
 */
function keepFitted(figure, signal) {
  let scale = MOST_SCALE;
  let frame = 0;
  /** @type {number[]} */
  let untried = [];
  const apply = () => figure.style.setProperty("--scale", String(scale));
  function shrink() {
    const fitting = (innerHeight - BAR_HEIGHT) / figure.offsetHeight;
    if (scale <= fitting || scale < 0.3) return;
    // Not all the way at once: a smaller figure is also a wider one, with fewer lines.
    scale = Math.min(0.98 * scale, (scale + 2 * fitting) / 3);
    if (scale < untried[0]) tryColumns();
    apply();
    later();
  }
  function tryColumns() {
    const before = figure.offsetHeight;
    figure.dataset.columns = "2";
    if (figure.offsetHeight < 0.8 * before) {
      scale = untried[0] + 0.15;
      untried = [];
    } else {
      delete figure.dataset.columns;
      untried = untried.slice(1);
    }
  }
  function later() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      frame = requestAnimationFrame(shrink);
    });
  }
  function start() {
    scale = Math.min(MOST_SCALE, Math.max(1, innerWidth / 850));
    // A stage is one picture, which would only shrink in a column.
    const isWhole = innerWidth < innerHeight || figure.matches(".stage, [data-whole]");
    untried = isWhole ? [] : SCALES_TO_TRY_COLUMNS;
    delete figure.dataset.columns;
    apply();
    later();
  }
  const observer = new ResizeObserver(later);
  observer.observe(figure);
  addEventListener("resize", start, { signal });
  // A quiz's next question may be much shorter than the last one's solution.
  const replacements = new MutationObserver(start);
  if (figure.matches("[data-whole]")) replacements.observe(figure, { childList: true });
  start();
  signal.addEventListener("abort", () => {
    observer.disconnect();
    replacements.disconnect();
    cancelAnimationFrame(frame);
    delete figure.dataset.columns;
  });
}

/** What is hidden behind the figure must not take the focus. @param {Element} figure @param {Element} bar */
function othersOf(figure, bar) {
  const others = [];
  for (
    let inner = figure;
    inner !== document.body && inner.parentElement;
    inner = inner.parentElement
  ) {
    others.push(...[...inner.parentElement.children].filter((each) => each !== inner));
  }
  return others.filter((each) => each !== bar && !each.hasAttribute("inert"));
}

/** @param {HTMLElement} figure @param {HTMLElement} bar @returns {() => void} Puts it back. */
function lift(figure, bar) {
  const stop = new AbortController();
  const others = othersOf(figure, bar);
  for (const other of others) other.toggleAttribute("inert", true);
  figure.popover = "manual";
  figure.showPopover();
  // The last to be shown is on top.
  bar.togglePopover(false);
  bar.showPopover();
  figure.dataset.presented = "";
  // Inline, since a page's own rules for its picture may be of any specificity.
  const ownStyle = figure.style.cssText;
  figure.style.cssText += `position: fixed; margin: 0; inset: calc(50% - ${BAR_HEIGHT / 2}px) auto auto 50%`;
  keepFitted(figure, stop.signal);
  return () => {
    stop.abort();
    for (const other of others) other.removeAttribute("inert");
    figure.popover = null;
    figure.style.cssText = ownStyle;
    delete figure.dataset.presented;
  };
}

/** @param {{place: number, total: number, onStep: (by: number) => void, onEnd: () => void}} props */
function Bar({ place, total, onStep, onEnd }) {
  return (
    <>
      {total > 1 && (
        <>
          <Button small icon="previous" label={t("present.previous")} onClick={() => onStep(-1)} />
          <span role="status">{t("present.place", { number: place + 1, total })}</span>
          <Button small icon="next" label={t("present.next")} onClick={() => onStep(1)} />
        </>
      )}
      <Button small icon="close" label={t("present.end")} onClick={onEnd} />
    </>
  );
}

/**
 * Show `first`. The arrow keys, or a clicker's page keys, go through `figures`.
 * @param {HTMLElement[]} figures @param {HTMLElement} first @param {HTMLElement} opener
 */
function present(figures, first, opener) {
  const bar = document.body.appendChild(document.createElement("div"));
  Object.assign(bar, { className: "present-bar", popover: "manual" });
  const stop = new AbortController();
  const { signal } = stop;
  let place = figures.indexOf(first);
  let putBack = () => {};

  /** @param {number} by */
  function step(by) {
    if (!figures[place + by]?.isConnected) return;
    putBack();
    place += by;
    putBack = lift(figures[place], bar);
    render(<Bar place={place} total={figures.length} onStep={step} onEnd={end} />, bar);
    if (!bar.contains(document.activeElement))
      bar.querySelectorAll("button")[figures.length > 1 ? 1 : 0].focus();
  }

  function end() {
    stop.abort();
    putBack();
    render(null, bar);
    bar.remove();
    if (document.fullscreenElement) document.exitFullscreen();
    figures[place].scrollIntoView({ block: "center" });
    const own = figures[place].querySelector(".present > button");
    (own instanceof HTMLElement ? own : opener).focus({ preventScroll: true });
  }

  /** A slider or a tree keeps the arrow keys, and a term's card keeps Escape. @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.defaultPrevented || figures[place].querySelector(":popover-open, dialog[open]"))
      return;
    if (event.key === "Escape") return end();
    const isInField =
      event.target instanceof Element && event.target.matches("input, select, textarea");
    /** @type {Record<string, number>} */
    const steps = isInField ? PAGING : { ...PAGING, ...SIDEWAYS };
    if (!(event.key in steps) || event.altKey) return;
    event.preventDefault();
    step(steps[event.key]);
  }

  // A figure may use the page keys too, and a clicker has no others.
  addEventListener("keydown", (event) => event.key in PAGING && onKey(event), {
    signal,
    capture: true,
  });
  addEventListener("keydown", onKey, { signal });
  // Back, a link or a finished quiz may take the figure away.
  const removals = new MutationObserver(() => figures[place].isConnected || end());
  removals.observe(document.body, { childList: true, subtree: true });
  signal.addEventListener("abort", () => removals.disconnect());
  // WebKit lays the full-screen page over the figure, which must then be lifted again.
  const onScreenChange = () => (document.fullscreenElement ? step(0) : end());
  document.addEventListener("fullscreenchange", onScreenChange, { signal });
  // A phone or a frame may refuse, and the figure then fills the window.
  document.documentElement.requestFullscreen?.().catch(() => {});
  step(0);
}

/** The area of it that is on the screen. @param {Element} figure */
function areaInView(figure) {
  const { top, bottom, width } = figure.getBoundingClientRect();
  return width * Math.max(0, Math.min(bottom, innerHeight) - Math.max(top, 0));
}

/** @param {MouseEvent} event */
function start({ currentTarget }) {
  const opener = /** @type {HTMLElement} */ (currentTarget);
  const outermost = document.querySelectorAll(`main ${FIGURES}:not(${FIGURES} *)`);
  const figures = /** @type {HTMLElement[]} */ ([...outermost]).filter((each) => each.offsetHeight);
  const first =
    figures.find((each) => each.contains(opener)) ??
    figures.toSorted((a, b) => areaInView(b) - areaInView(a))[0];
  if (first) present(figures, first, opener);
}

/**
 * Presents the figure around it, or else the one that is most in view.
 * @param {{label?: string, isWorded?: boolean}} props
 */
export function PresentButton({ label = t("present.picture"), isWorded }) {
  return (
    <span class="present no-print">
      <Button small kind={isWorded ? "plain" : "quiet"} icon="fit" label={label} onClick={start}>
        {isWorded && label}
      </Button>
    </span>
  );
}
