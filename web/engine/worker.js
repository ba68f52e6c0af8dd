/** The worker: one Python, one request at a time, JSON both ways. */

import { expose } from "comlink";
import { failureOf } from "./errors.js";
import { gunzip, gunzipping } from "./gunzip.js";
import { install } from "./install.js";
import { installMissing, loadInterpreter } from "./python.js";
import { seal } from "./seal.js";

/**
 * @typedef {import("./errors.js").Failure} Failure
 * @typedef {(stage: string, fraction: number) => void} Listener
 * @typedef {{result?: unknown, error?: Failure}} Reply
 */

const REPORT_EVERY_MS = 50;
const IDLE_MS = 500;

/** @type {import("./python.js").Python} */
let python;
/** @type {(name: string, params: string, report: Listener) => string} */
let answer;
/** @type {(key: string, contents: Uint8Array) => void} */
let hold;
/** @type {(key: string) => void} */
let release;

/** @type {(file: import("./runtime.js").RuntimeFile) => Promise<ArrayBuffer>} */
let download;

/** @template T */
class Awaited {
  /** @type {(value: T) => void} */
  resolve = () => {};
  /** @type {Promise<T>} */
  promise = new Promise((resolve) => {
    this.resolve = resolve;
  });
}

/** @type {Awaited<WebAssembly.Module>} */
const interpreter = new Awaited();
/** @type {Awaited<ArrayBuffer>} */
const standardLibrary = new Awaited();
/** @type {Awaited<ArrayBuffer[]>} */
const packages = new Awaited();

let lastReport = 0;

/** @type {Listener} */
function report(stage, fraction) {
  const time = performance.now();
  if (time - lastReport < REPORT_EVERY_MS) return;
  lastReport = time;
  postMessage({ progress: { stage, fraction } });
}

let idleTimer = 0;
let wantsReader = true;

/** The first file opens sooner if its reader was imported while nobody was waiting. */
function importReaderWhenIdle() {
  if (!wantsReader) return;
  clearTimeout(idleTimer);
  idleTimer = self.setTimeout(() => {
    wantsReader = false;
    python.runPython("import charset_normalizer, numpy.ma");
  }, IDLE_MS);
}

const service = {
  /**
   * Settles some time after all the parts have arrived.
   * @param {typeof download} downloadInPage
   * @returns {Promise<Failure | null>}
   */
  async start(downloadInPage) {
    download = downloadInPage;
    try {
      python = await loadInterpreter(interpreter.promise, standardLibrary.promise);
      install(python, ...(await packages.promise).map((archive) => new Uint8Array(archive)));
      // Imports make only lasting objects, so the collector would search them in vain.
      python.runPython("import gc; gc.disable(); import namulab.tree, namulab.bridge.dispatch");
      python.runPython("gc.freeze(); gc.enable()");
      answer = python.pyimport("namulab.bridge.dispatch.answer");
      hold = python.runPython(
        "from namulab.bridge.files import hold; lambda key, array: hold(key, array.to_bytes())",
      );
      release = python.pyimport("namulab.bridge.files.release");
      importReaderWhenIdle();
      return null;
    } catch (error) {
      return failureOf(error, "engine_did_not_start");
    }
  },

  /**
   * Rejects only if the file is damaged. Any other failure to compile is for `start` to report.
   * @param {ArrayBuffer} packed
   */
  async compileInterpreter(packed) {
    const compiled = WebAssembly.compileStreaming(gunzipping(packed, "application/wasm"));
    await compiled.catch(() => gunzip(packed));
    // The answer must reach the page first: Python's start keeps this thread until it ends.
    setTimeout(interpreter.resolve, 0, compiled);
  },

  receiveStandardLibrary: standardLibrary.resolve,
  receivePackages: packages.resolve,

  /** From now on this worker can fetch nothing, by itself or through the page. */
  seal() {
    download = () => Promise.reject(new Error("sealed"));
    // It is sent no file, and has no timers left.
    wantsReader = false;
    clearTimeout(idleTimer);
    seal();
  },

  /**
   * @param {string} key
   * @param {Blob} file
   */
  async hold(key, file) {
    hold(key, new Uint8Array(await file.arrayBuffer()));
  },

  /** @param {string} key */
  release: (key) => release(key),

  /**
   * Throws only if the interpreter itself has died.
   * @param {string} name
   * @param {string} params
   * @returns {Promise<string>} a Reply, as text: that crosses to the page faster than objects do
   */
  async answer(name, params) {
    // Quick requests show no progress at all.
    lastReport = performance.now();
    const reply = answer(name, params, report);
    importReaderWhenIdle();
    const missing = reply.startsWith('{"missing_module"') && JSON.parse(reply).missing_module;
    if (!missing) return reply;
    try {
      await installMissing(python, missing, download);
    } catch (error) {
      return JSON.stringify({ error: failureOf(error, "internal_error") });
    }
    return answer(name, params, report);
  },
};

/** @typedef {typeof service} Service */

expose(service);
