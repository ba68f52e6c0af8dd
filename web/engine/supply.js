/**
 * The page fetches Python's files for the worker, since it can begin sooner. It unpacks them too,
 * except for the interpreter, which the worker compiles as it unpacks.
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
  /** @param {RuntimeFile} file */
  const unpacked = (file) => download(file, gunzip, counter(file));
  /** @param {ArrayBuffer} packed */
  const compile = (packed) => service.compileInterpreter(transfer(packed, [packed]));
  /** @param {ArrayBuffer} zip */
  const send = (zip) => void service.receiveStandardLibrary(transfer(zip, [zip]));
  await Promise.all([
    download(RUNTIME.interpreter, compile, counter(RUNTIME.interpreter)),
    unpacked(RUNTIME.standardLibrary).then(send),
  ]);
  const packages = await Promise.all(RUNTIME.packages.map(unpacked));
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
