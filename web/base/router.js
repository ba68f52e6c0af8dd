/** The address as state: `#/split?labels=0,1,0` is the route "split" with the query {labels: "0,1,0"}. */
import { batch, computed, signal } from "@preact/signals";

/** @typedef {Record<string, string | number | null | undefined>} QueryPatch Null removes a key. */

export const SITE_WIDE_KEYS = ["lang", "theme", "embed", "answers"];
// Safari throws after 100 changes of address in 30 seconds, which one drag of a slider can exceed.
const WRITE_INTERVAL_MS = 350;
// The state of every entry in the history that has been shown. A link makes an entry with none.
const VISITED = "visited";

export const route = signal("home");
export const query = signal(/** @type {Record<string, string>} */ ({}));
export const embedded = computed(() => query.value.embed === "1");

// One signal a key, so that a link is not redrawn whenever some other key changes.
const siteWide = SITE_WIDE_KEYS.map((key) => ({ key, current: computed(() => query.value[key]) }));

/** @param {QueryPatch} values */
function withoutNulls(values) {
  const kept = Object.entries(values).filter(([, value]) => value !== null && value !== undefined);
  return Object.fromEntries(kept.map(([key, value]) => [key, String(value)]));
}

/** @param {string} name @param {QueryPatch} values */
function hashOf(name, values) {
  const search = new URLSearchParams(withoutNulls(values)).toString().replaceAll("%2C", ",");
  return `#/${name === "home" ? "" : name}${search && `?${search}`}`;
}

/**
 * A link to a page that keeps the reader's language, theme, embedding and hidden answers.
 * @param {string} name @param {QueryPatch} [values]
 */
export function href(name, values = {}) {
  const kept = Object.fromEntries(siteWide.map(({ key, current }) => [key, current.value]));
  return hashOf(name, { ...values, ...kept, ...values });
}

/** Whether the address was reached by a link, and not by Back, Forward, a reload or the page itself. */
export let cameByLink = false;

/** The query without the keys that every page has. */
export function ownQuery() {
  const own = Object.entries(query.value).filter(([key]) => !SITE_WIDE_KEYS.includes(key));
  return Object.fromEntries(own);
}

let timer = 0;
let unwritten = false;

function writeAddress() {
  if (unwritten) history.replaceState(VISITED, "", hashOf(route.peek(), query.peek()));
  unwritten = false;
}

function writeAddressSoon() {
  if (timer || !unwritten) return;
  writeAddress();
  timer = window.setTimeout(() => {
    timer = 0;
    writeAddressSoon();
  }, WRITE_INTERVAL_MS);
}

function readAddress() {
  const [, name, search] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(location.hash) ?? [];
  const values = Object.fromEntries(new URLSearchParams(search));
  unwritten = false;
  cameByLink = history.state === null;
  if (cameByLink) history.replaceState(VISITED, "");
  if (hashOf(name, values) === currentHash()) return;
  batch(() => {
    route.value = name || "home";
    query.value = values;
  });
}

function currentHash() {
  return hashOf(route.peek(), query.peek());
}

/**
 * Change some keys of the query. With `replace`, Back skips this change: use it for typing and dragging.
 * @param {QueryPatch} patch @param {{replace?: boolean}} [options]
 */
export function setQuery(patch, { replace = false } = {}) {
  const next = withoutNulls({ ...query.peek(), ...patch });
  const hash = hashOf(route.peek(), next);
  if (hash === currentHash()) return;
  if (!replace) {
    writeAddress();
    history.pushState(VISITED, "", hash);
  }
  unwritten = replace;
  cameByLink = false;
  query.value = next;
  writeAddressSoon();
}

readAddress();
addEventListener("popstate", readAddress);
// A click may follow a link or copy the address, which must be up to date by then.
addEventListener("click", writeAddress, true);
