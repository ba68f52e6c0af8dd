import { call } from "../engine/client.js";
import { useRequest } from "../engine/useRequest.js";
import { withSampleNames } from "../locales/sampleNames.js";
import { fileError, tableFile } from "./files.js";
import { unpacking } from "./source.js";
import { lab } from "./state.js";

/**
 * `useRequest` about the shared lab. It waits while the lab's file is being fetched.
 * @template [T=unknown]
 * @param {string} name
 * @param {object | null} [params] A `lab` among them stands in for the shared one. Null asks nothing.
 * @returns {import("../engine/useRequest.js").Answer<T>}
 */
export function useLabRequest(name, params = {}) {
  const isReady = !unpacking.value && (!lab.value.source.file || tableFile.value !== null);
  /** @type {import("../engine/useRequest.js").Answer<T>} */
  const answer = useRequest(name, params && isReady ? { lab: lab.value, ...params } : null);
  if (isReady || !params) return answer;
  return { ...answer, error: fileError.value, busy: !fileError.value };
}

/**
 * One request about the shared lab, as for a button.
 * @template [T=unknown]
 * @param {string} name @param {object} [params] @returns {Promise<T>}
 */
export function callLab(name, params = {}) {
  return call(name, withSampleNames({ lab: lab.peek(), ...params }));
}
