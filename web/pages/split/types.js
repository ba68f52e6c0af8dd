/** The reply to "split.cuts". */

/**
 * @typedef {object} Reading
 * @property {import("../../charts/strip/types.js").Cuts} cuts
 * @property {number} rows
 * @property {import("../../locales/index.js").Notice[]} notices
 * @property {string | null} separator
 * @property {boolean} is_numbered
 * @property {string} kind Of the column that is cut.
 * @property {{name: string, kind: string}[]} features
 * @property {string[]} columns
 * @property {string} sample_text A small sample as CSV, to be read and edited.
 * @property {boolean} has_ids
 * @property {boolean} may_be_numbers Whether the target could be read either way.
 */

export {};
