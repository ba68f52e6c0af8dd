import { effect, signal } from "@preact/signals";
import { preference } from "../base/preference.js";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(darkSystem.matches);
darkSystem.addEventListener("change", () => {
  systemIsDark.value = darkSystem.matches;
});

/** A canvas that reads `theme.value` while drawing is redrawn when the colours change. */
export const { current: theme, choose: chooseTheme } = preference("theme", ["light", "dark"], () =>
  systemIsDark.value ? "dark" : "light",
);

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});
