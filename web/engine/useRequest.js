import { useCallback, useContext, useLayoutEffect, useState } from "preact/hooks";
import { call } from "./client.js";
import { Renaming } from "./renaming.js";

/** @import { Name, Params, Reply } from "namulab/requests" */

/**
 * @template T
 * @typedef {object} Answer
 * @property {T | null} data the last good reply, which may be to earlier params
 * @property {import("./errors.js").Failure | null} error why the latest reply was refused
 * @property {boolean} busy whether the reply to these params is still to come
 * @property {() => void} retry ask again, as after a Cancel
 */

/**
 * Python's reply to a request, asked again whenever the params' JSON changes.
 * @template {Name} N
 * @param {N} name
 * @param {Params<N> | null} params null asks nothing
 * @returns {Answer<Reply<N>>}
 */
export function useRequest(name, params) {
  const renamed = useContext(Renaming);
  const sent = params && renamed(params);
  const [attempt, setAttempt] = useState(0);
  const [last, setLast] = useState({
    name,
    key: "",
    data: /** @type {Reply<N> | null} */ (null),
    error: /** @type {Answer<unknown>["error"]} */ (null),
  });
  const key = sent ? JSON.stringify([name, sent, attempt]) : "";

  // A layout effect asks a frame sooner than a plain one would.
  useLayoutEffect(() => {
    if (!sent) return;
    const stale = new AbortController();
    const { signal } = stale;
    call(name, sent, { signal }).then(
      (data) => signal.aborted || setLast({ name, key, data, error: null }),
      (error) =>
        signal.aborted ||
        setLast((old) => ({ name, key, data: old.name === name ? old.data : null, error })),
    );
    return () => stale.abort();
  }, [key]);

  const busy = key !== "" && key !== last.key;
  return {
    data: last.name === name ? last.data : null,
    error: key === last.key ? last.error : null,
    busy,
    retry: useCallback(() => setAttempt((count) => count + 1), []),
  };
}
