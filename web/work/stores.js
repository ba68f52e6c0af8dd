/** Texts by key, in the browser's two stores. What a store refuses stays in memory. */

/** @typedef {typeof STORES[number]} Store */
/** @typedef {"blocked" | "full"} Refusal */

export const STORES = /** @type {const} */ (["browser", "tab"]);

/** @type {Map<string, {text: string, refusal: Refusal}>} */
const refused = new Map();

/** Even naming a store throws where it is blocked. @template T @param {Store} store @param {(storage: Storage) => T} use */
function unlessBlocked(store, use) {
  try {
    return use(store === "tab" ? sessionStorage : localStorage);
  } catch {
    return null;
  }
}

/** @param {unknown} error @returns {Refusal} */
export function refusalFrom(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
}

/** @param {Store} store @param {string} key */
export function readText(store, key) {
  return refused.get(key)?.text ?? unlessBlocked(store, (storage) => storage.getItem(key));
}

/** @param {Store} store @param {string} key @param {string} text */
export function writeText(store, key, text) {
  try {
    (store === "tab" ? sessionStorage : localStorage).setItem(key, text);
    refused.delete(key);
  } catch (error) {
    refused.set(key, { text, refusal: refusalFrom(error) });
  }
}

/** @param {Store} store @param {string} key */
export function removeText(store, key) {
  refused.delete(key);
  unlessBlocked(store, (storage) => storage.removeItem(key));
}

/** @param {Store} store @param {string} prefix */
export function keysFrom(store, prefix) {
  const keys = new Set([...refused.keys(), ...(unlessBlocked(store, Object.keys) ?? [])]);
  return [...keys].filter((key) => key.startsWith(prefix));
}

/** Why some text under `prefix` is only in memory. @param {string} prefix */
export function refusalUnder(prefix) {
  return [...refused].find(([key]) => key.startsWith(prefix))?.[1].refusal ?? null;
}
