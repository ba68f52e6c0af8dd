import { useEffect, useState } from "preact/hooks";
import { call, holdFile, releaseFile } from "../../../engine/client.js";
import { failureOf } from "../../../engine/errors.js";

/** @import { Failure } from "../../../engine/errors.js" */
/** @typedef {{key: string, name: string}} HeldFile */

let opened = 0;

/**
 * A file that Python can read while the component lives. One that it refuses leaves the last in hand.
 * @param {(key: string) => ["predicting.check", {file: string}] | ["predicting.saved", {model: string}]} check
 */
export function useHeldFile(check) {
  const [file, setFile] = useState(/** @type {HeldFile | null} */ (null));
  const [error, setError] = useState(/** @type {Failure | null} */ (null));
  useEffect(() => () => file && releaseFile(file.key), [file]);

  /** @param {File} chosen */
  async function open(chosen) {
    const key = `predict-${++opened}`;
    try {
      await call("table.check_size", { size: chosen.size });
      holdFile(key, await chosen.arrayBuffer());
      const [request, params] = check(key);
      await call(request, params);
      setFile({ key, name: chosen.name });
      setError(null);
    } catch (refusal) {
      releaseFile(key);
      setError(failureOf(refusal, "file_unreadable"));
    }
  }

  function close() {
    setFile(null);
    setError(null);
  }

  return { file, error, open, close };
}
