import { signal } from "@preact/signals";

/**
 * @typedef {object} LinkGap What a page's address does not hold.
 * @property {string} note
 * @property {Record<string, string> | null} filling The keys that would put it in, if it fits.
 */

/** A page whose link may lack something sets this, so that copying the link can say so. */
export const linkGap = signal(/** @type {(() => LinkGap | null) | null} */ (null));
