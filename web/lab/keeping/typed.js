/** Tables and long lists typed on the Split page, by field. They stay in this tab, out of its links. */
import { signal } from "@preact/signals";

const STORAGE_KEY = "namulab.split";

export const typedTexts = signal(/** @type {Record<string, string>} */ ({}));
try {
  typedTexts.value = { ...JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "{}") };
} catch {
  // Without storage, the texts last until the page is reloaded.
}

/** @param {Record<string, string>} texts In place of all that are kept. */
export function keepTyped(texts) {
  typedTexts.value = texts;
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(texts));
  } catch {
    // As above.
  }
}
