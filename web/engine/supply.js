/**
 * The page fetches Python's files for the worker, since it can begin sooner. Whichever of the two
 * is idle unpacks them: the worker while the page first draws, then the page while Python starts.
 */

import { proxy, transfer, wrap } from "comlink";
import { download } from "./download.js";
import { failureOf } from "./errors.js";
import { gunzip } from "./gunzip.js";
import { RUNTIME } from "./runtime.js";

/**
 * @typedef {import("./runtime.js").RuntimeFile} RuntimeFile
 * @typedef {import("comlink").Remote<import("./worker.js").Service>} Service
 */

/** @param {Service} service @param {(fraction: number) => void} onProgress */
async function supply(service, onProgress) {
  const files = [RUNTIME.interpreter, RUNTIME.standardLibrary, ...RUNTIME.packages];
  const total = files.reduce((sum, file) => sum + file.size, 0);
  const received = files.map(() => 0);
  /** @param {RuntimeFile} file */
  const counter = (file) => (/** @type {number} */ bytes) => {
    received[files.indexOf(file)] = bytes;
    onProgress(received.reduce((sum, part) => sum + part) / total);
  };
  /** @param {"interpreter" | "standardLibrary"} part */
  const send = (part) =>
    download(
      RUNTIME[part],
      (packed) => service.unpack(part, transfer(packed, [packed])),
      counter(RUNTIME[part]),
    );
  await Promise.all([send("interpreter"), send("standardLibrary")]);
  const packages = await Promise.all(
    RUNTIME.packages.map((file) => download(file, gunzip, counter(file))),
  );
  service.receivePackages(transfer(packages, packages));
}

/** @param {RuntimeFile} file */
async function supplyLater(file) {
  const contents = await download(file, gunzip).catch((error) =>
    Promise.reject(failureOf(error, "internal_error")),
  );
  return transfer(contents, [contents]);
}

export function newWorker() {
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  return { worker, service: /** @type {Service} */ (wrap(worker)) };
}

/**
 * @param {Service} service a new worker's
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<import("./errors.js").Failure | null>} null once Python is ready
 */
export function startPython(service, onProgress) {
  const started = service.start(proxy(supplyLater));
  const supplied = supply(service, onProgress).then(
    () => started,
    (error) => failureOf(error, "engine_did_not_start"),
  );
  return Promise.race([started, supplied]);
}
