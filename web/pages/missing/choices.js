/** What the reader has chosen in each figure, kept in the address beside the lab's own keys. */

import { query, setQuery } from "../../base/router.js";
import { labNames, tableBoundKeys } from "../../lab/state.js";

/** @template T @typedef {{read: (text: string) => T | undefined, write: (value: T) => string}} Spelling */

/** @type {Spelling<string>} */
const TEXT = { read: String, write: String };
/** @type {Spelling<number>} */
const WHOLE = {
  read: (text) => (/^\d{1,9}$/.test(text) ? Number(text) : undefined),
  write: String,
};
/** @type {Spelling<number>} */
const SHARE = {
  read: (text) => (Number(text) >= 0 && Number(text) <= 1 ? Number(text) : undefined),
  write: String,
};
/** Names with commas between them; a name's own commas are escaped. @type {Spelling<string[]>} */
const NAMES = {
  read: (text) =>
    text === ""
      ? []
      : text.split(",").map((name) => name.replaceAll("%2c", ",").replaceAll("%25", "%")),
  write: (names) =>
    names.map((name) => name.replaceAll("%", "%25").replaceAll(",", "%2c")).join(","),
};

/**
 * @template {object} Choice
 * @param {string} prefix @param {{[Key in keyof Choice]: Spelling<Choice[Key]>}} spellings
 */
function inAddress(prefix, spellings) {
  /** @type {[string, Spelling<unknown>][]} */
  const keys = Object.entries(spellings);
  return {
    /** @returns {Partial<Choice>} */
    read() {
      const given = keys.filter(([key]) => prefix + key in query.value);
      const values = given.map(([key, { read }]) => [key, read(query.value[prefix + key])]);
      return /** @type {Choice} */ (labNames.value.shown(Object.fromEntries(values)));
    },
    /** @param {{[Key in keyof Choice]?: Choice[Key] | null}} change @param {{replace?: boolean}} [options] */
    write(change, options) {
      const values = /** @type {Record<string, unknown>} */ (labNames.peek().own(change));
      const changed = keys.filter(([key]) => key in change);
      const texts = changed.map(([key, { write }]) => [
        prefix + key,
        (values[key] ?? null) === null ? null : write(values[key]),
      ]);
      setQuery(Object.fromEntries(texts), options);
    },
  };
}

export const journeyChoice = inAddress("", { row: WHOLE, blank: NAMES, policies: NAMES });

export const blankingChoice = inAddress("punch_", {
  cause: TEXT,
  rate: SHARE,
  column: TEXT,
  by: TEXT,
  seed: WHOLE,
});

export const driftChoice = inAddress("drift_", {
  trained_at: SHARE,
  served_at: SHARE,
  column: TEXT,
  policy: TEXT,
  seed: WHOLE,
});

for (const key of ["row", "blank", "punch_column", "punch_by", "drift_column"])
  tableBoundKeys.add(key);
