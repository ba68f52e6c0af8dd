/**
 * A second Python, for a learner's own code. Its worker is sealed, is sent no file, and is replaced
 * whenever the code goes too far, so the lab's Python never notices.
 */

import { signal } from "@preact/signals";
import { EngineError, failureOf } from "./errors.js";
import { newWorker, startPython } from "./supply.js";

/** @import { Name, Params, Reply } from "namulab/requests" */

const TIME_LIMIT_SECONDS = 6;

export const isSandboxStarting = signal(false);

function start() {
  const { worker, service } = newWorker();
  /** @type {(error: EngineError) => void} */
  let reject = () => {};
  /** @type {Promise<never>} */
  const ended = new Promise((_, rejectEnded) => {
    reject = rejectEnded;
  });
  /** @param {import("./errors.js").Failure} failure What the waiting requests are told. */
  function end({ code, values }) {
    worker.terminate();
    if (current?.end === end) current = null;
    reject(new EngineError(code, values));
  }
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    end(failureOf(event.message, "exercise_crashed"));
  });
  isSandboxStarting.value = true;
  const sealed = startPython(service, () => {}).then((failure) =>
    failure ? end(failure) : service.seal(),
  );
  /** @type {Promise<unknown>} */
  const queue = Promise.race([sealed, ended]).finally(() => {
    if (!current || current.end === end) isSandboxStarting.value = false;
  });
  return { service, end, ended, queue };
}

/** @type {ReturnType<typeof start> | null} */
let current = null;

/**
 * Requests are answered in turn. The time limit counts from a request's own turn.
 * @template {Name} N
 * @param {N} name @param {Params<N>} params @param {{isTimed?: boolean}} [options]
 * @returns {Promise<Reply<N>>} rejects with an EngineError
 */
export async function askSandbox(name, params, { isTimed = false } = {}) {
  current ??= start();
  const { service, end, ended, queue } = current;
  let timer = 0;
  const answered = queue.then(() => {
    const late = { code: "exercise_too_slow", values: { seconds: TIME_LIMIT_SECONDS } };
    if (isTimed) timer = window.setTimeout(end, TIME_LIMIT_SECONDS * 1000, late);
    const answer = service.answer(name, JSON.stringify(params));
    answer.catch((error) => end(failureOf(error, "exercise_crashed")));
    return Promise.race([ended, answer.catch(() => ended)]);
  });
  current.queue = answered;
  const { result, error } = JSON.parse(await answered.finally(() => clearTimeout(timer)));
  if (error) throw new EngineError(error.code, error.values);
  return result;
}

/** End the worker and whatever it is doing. The next request starts another. */
export function stopSandbox() {
  current?.end({ code: "exercise_stopped", values: {} });
}
