/** @typedef {{code: string, values: Record<string, unknown>}} Failure */

/** A failure as a code with values, which `word` puts into the reader's language. */
export class EngineError extends Error {
  /**
   * @param {string} code
   * @param {Record<string, unknown>} [values]
   */
  constructor(code, values = {}) {
    super(`${code} ${JSON.stringify(values)}`);
    this.code = code;
    this.values = values;
  }
}

/**
 * Plain data for any error, since an Error loses its fields between the page and a worker.
 * @param {unknown} error
 * @param {string} otherwise the code for an error that has none of ours
 * @returns {Failure}
 */
export function failureOf(error, otherwise) {
  if (error instanceof Object && "code" in error && "values" in error) {
    const { code, values } = /** @type {Failure} */ (error);
    return { code, values };
  }
  // A Python traceback ends with its cause.
  const lines = String(error).split("\n");
  const detail = lines.findLast((line) => /^[\w.]*Error\b/.test(line)) ?? lines[0];
  return { code: otherwise, values: { detail } };
}
