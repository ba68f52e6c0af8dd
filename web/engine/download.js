/** Fetches the runtime's files, and says which one is missing, cut short or damaged. */

import { EngineError } from "./errors.js";

/** @typedef {import("./runtime.js").RuntimeFile} RuntimeFile */

const STALL_MS = 30_000;

/**
 * @template T
 * @param {RuntimeFile} file
 * @param {RequestCache} cache
 * @param {(packed: ArrayBuffer) => Promise<T>} unpack
 * @param {(bytes: number) => void} onReceived
 */
async function fetchAndUnpack(file, cache, unpack, onReceived) {
  const values = { file: file.path };
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), STALL_MS);
  let timer = watch();
  let received = 0;
  let cause = "runtime_unreachable";
  const counter = new TransformStream({
    transform(chunk, controller) {
      clearTimeout(timer);
      timer = watch();
      received += chunk.length;
      onReceived(Math.min(received, file.size));
      controller.enqueue(chunk);
    },
  });
  try {
    const options = { cache, signal: stalled.signal, priority: /** @type {const} */ ("low") };
    const response = await fetch(file.path, options);
    if (!response.ok || !response.body) {
      throw new EngineError("runtime_file_missing", { ...values, status: response.status });
    }
    cause = "runtime_file_damaged";
    return await unpack(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
  } catch (error) {
    if (error instanceof EngineError) throw error;
    throw new EngineError(cause, values);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Fetch a packed file and unpack it. A second try goes past the browser's cache, which may hold a
 * bad copy.
 * @template T
 * @param {RuntimeFile} file
 * @param {(packed: ArrayBuffer) => Promise<T>} unpack
 * @param {(bytes: number) => void} [onReceived] told how much has arrived so far
 */
export function download(file, unpack, onReceived = () => {}) {
  return fetchAndUnpack(file, "default", unpack, onReceived).catch(() =>
    fetchAndUnpack(file, "reload", unpack, onReceived),
  );
}
