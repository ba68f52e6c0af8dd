import { call } from "../engine/client.js";
import { useRequest } from "../engine/useRequest.js";
import { withSampleNames } from "../locales/sampleNames.js";
import { fileError, tableFile } from "./files.js";
import { unpacking } from "./source.js";
import { lab } from "./state.js";

/**
 * @import { LabSpec } from "namulab/bridge/lab"
 * @import { Name, Params, Reply } from "namulab/requests"
 */

/**
 * A request's params. A `lab` among them stands in for the shared one.
 * @template {Name} N
 * @typedef {N extends Name ? Omit<Params<N>, "lab"> & {lab?: LabSpec} : never} LabParams
 */

/**
 * `useRequest` about the shared lab. It waits while the lab's file is being fetched.
 * @template {Name} N
 * @param {N} name
 * @param {LabParams<N> | null} [params] Null asks nothing.
 * @returns {import("../engine/useRequest.js").Answer<Reply<N>>}
 */
export function useLabRequest(name, params) {
  const isReady = !unpacking.value && (!lab.value.source.file || tableFile.value !== null);
  const answer = useRequest(
    name,
    params !== null && isReady ? { lab: lab.value, ...params } : null,
  );
  if (isReady || params === null) return answer;
  return { ...answer, error: fileError.value, busy: !fileError.value };
}

/**
 * One request about the shared lab, as for a button.
 * @template {Name} N
 * @param {N} name @param {LabParams<N>} [params] @returns {Promise<Reply<N>>}
 */
export function callLab(name, params) {
  return call(name, withSampleNames({ lab: lab.peek(), ...params }));
}
