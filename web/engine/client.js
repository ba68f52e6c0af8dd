/**
 * The page's side of the engine. The page owns the files and the queue of requests, so the
 * worker can be replaced at any time and nothing is lost.
 */

import { batch, effect, signal } from "@preact/signals";
import { EngineError, failureOf } from "./errors.js";
import { newWorker, startPython } from "./supply.js";

/**
 * @import { Name, Params, Reply } from "namulab/requests"
 * @typedef {import("./errors.js").Failure} Failure
 *
 * @typedef {object} Request
 * @property {string} name
 * @property {string} params
 * @property {AbortSignal | undefined} signal
 * @property {(result: never) => void} resolve
 * @property {(error: EngineError) => void} reject
 *
 * @typedef {object} Session one worker's life
 * @property {Worker} worker
 * @property {import("comlink").Remote<import("./worker.js").Service>} service
 * @property {Map<string, Blob>} files what it has been sent
 * @property {boolean} serving
 */

export const engineState = signal(/** @type {"loading" | "ready" | "failed"} */ ("loading"));
/** Why the state is "failed". */
export const engineError = signal(/** @type {Failure | null} */ (null));
/** How far the start-up or a long request has come. */
export const progress = signal(/** @type {{stage: string, fraction: number} | null} */ (null));
/** Whether a request is running or waiting. */
export const working = signal(false);

const SILENCE_MS = 120_000;
// How Python, Emscripten and the browsers say it.
const NO_MEMORY = /MemoryError|\bOOM\b|out of memory|allocation failed/i;

/** @type {Request[]} the first is the one being answered */
const queue = [];
/** @type {Map<string, Blob>} */
const files = new Map();
/** @type {Session | null} */
let session = null;

/**
 * Ask Python. A request whose `signal` is aborted before its turn is never run.
 * @template {Name} N
 * @param {N} name such as "prune.path"
 * @param {Params<N>} [params]
 * @param {{signal?: AbortSignal}} [options]
 * @returns {Promise<Reply<N>>} rejects with an EngineError
 */
export function call(name, params = {}, { signal } = {}) {
  return new Promise((resolve, reject) => {
    queue.push({ name, params: JSON.stringify(params), signal, resolve, reject });
    working.value = true;
    serve();
  });
}

/**
 * Make a file readable in Python as `held_file(key)`, in this worker and any later one.
 * @param {string} key
 * @param {Blob | BufferSource} contents
 */
export function holdFile(key, contents) {
  files.set(key, contents instanceof Blob ? contents : new Blob([contents]));
}

/** @param {string} key */
export function releaseFile(key) {
  files.delete(key);
  serve();
}

/** Stop all work. Python cannot be interrupted on a static host, so its worker is replaced. */
export function cancel() {
  abandon({ code: "cancelled", values: {} });
}

/** Start a new worker. Waiting requests keep their place. */
export async function restart() {
  session?.worker.terminate();
  batch(() => {
    engineState.value = "loading";
    engineError.value = null;
    progress.value = { stage: "download", fraction: 0 };
  });
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) {
    return fail({ code: "browser_unsupported", values: {} });
  }
  const { worker, service } = newWorker();
  /** @type {Session} */
  const own = { worker, service, files: new Map(), serving: false };
  session = own;
  worker.addEventListener("message", ({ data }) => {
    if (session === own && data.progress) progress.value = data.progress;
  });
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    if (session !== own) return;
    if (engineState.peek() === "ready") abandon(failureOf(event.message, "engine_crashed"));
    else if (event.message) fail(failureOf(event.message, "engine_did_not_start"));
    else fail({ code: "runtime_unreachable", values: { file: "worker.js" } });
  });
  const failure = await startPython(own.service, (fraction) => {
    if (session === own) progress.value = { stage: fraction < 1 ? "download" : "start", fraction };
  });
  if (session !== own) return;
  if (failure) return fail(failure);
  batch(() => {
    progress.value = null;
    engineState.value = "ready";
  });
  serve();
}

/** @param {Failure} failure */
function fail(failure) {
  session?.worker.terminate();
  session = null;
  batch(() => {
    progress.value = null;
    engineError.value = failure;
    engineState.value = "failed";
  });
}

/**
 * Refuse the waiting requests too: they would repeat the work that has just been stopped.
 * @param {Failure} failure
 */
function abandon({ code, values }) {
  for (const request of queue.splice(0)) request.reject(new EngineError(code, values));
  working.value = false;
  if (engineState.peek() === "ready") restart();
}

/**
 * Take one step towards the worker holding just what the page holds. Null when it does.
 * @param {Session} own
 */
function sendFileChange(own) {
  for (const key of own.files.keys()) {
    if (files.has(key)) continue;
    own.files.delete(key);
    return own.service.release(key);
  }
  for (const [key, file] of files) {
    if (own.files.get(key) === file) continue;
    own.files.set(key, file);
    return own.service.hold(key, file).catch((error) => {
      // Sent again, it would bring down each new worker too.
      files.delete(key);
      throw error;
    });
  }
  return null;
}

/**
 * Answer the request at the head of the queue. Null when there is none.
 * @param {Session} own
 */
function answerNext(own) {
  if (queue.length === 0) return null;
  const { name, params, signal, resolve, reject } = queue[0];
  if (signal?.aborted) {
    queue.shift();
    return Promise.resolve(reject(new EngineError("cancelled")));
  }
  return own.service.answer(name, params).then((text) => {
    if (session !== own) return;
    /** @type {import("./worker.js").Reply} */
    const { result, error } = JSON.parse(text);
    // WebAssembly never gives memory back, so only a new worker has room again.
    if (error?.code === "out_of_memory") throw new EngineError(error.code);
    queue.shift();
    progress.value = null;
    if (error) reject(new EngineError(error.code, error.values));
    else resolve(/** @type {never} */ (result));
  });
}

/** Files go before requests, which may need them. */
async function serve() {
  const own = session;
  if (!own || own.serving || engineState.peek() !== "ready") return;
  own.serving = true;
  try {
    while (session === own) {
      const step = sendFileChange(own) ?? answerNext(own);
      if (!step) break;
      await step;
    }
    own.serving = false;
    working.value = queue.length > 0;
  } catch (error) {
    const code = NO_MEMORY.test(String(error)) ? "out_of_memory" : "engine_crashed";
    if (session === own) abandon(failureOf(error, code));
  }
}

// Each download is watched by itself. This is for a script that hangs.
effect(() => {
  if (engineState.value !== "loading" || !progress.value) return;
  const timer = setTimeout(() => fail({ code: "engine_start_stalled", values: {} }), SILENCE_MS);
  return () => clearTimeout(timer);
});

effect(() => {
  document.documentElement.dataset.engine = engineState.value;
  document.documentElement.toggleAttribute("data-working", working.value);
});

restart();
