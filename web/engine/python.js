/** Starts Pyodide in the worker, from files that the page has fetched. */

import { EngineError } from "./errors.js";
import { install, installWheel, NO_PACKAGE_INDEX } from "./install.js";
import { RUNTIME } from "./runtime.js";

/**
 * @typedef {import("./runtime.js").RuntimeFile} RuntimeFile
 * @typedef {import("pyodide").PyodideAPI} Python
 */

/**
 * The worker's script is in assets/, a sibling of runtime/.
 * @param {RuntimeFile} file
 */
async function importScript(file) {
  try {
    return await import(/* @vite-ignore */ new URL(`../${file.path}`, location.href).href);
  } catch (error) {
    const code = error instanceof SyntaxError ? "runtime_file_damaged" : "runtime_unreachable";
    throw new EngineError(code, { file: file.path });
  }
}

/**
 * Pyodide takes its two large files by address only, so its `fetch` is answered from here.
 * It also waits for ever when its WebAssembly fails, so that failure is caught here.
 * @param {Promise<WebAssembly.Module>} interpreter
 * @param {Promise<ArrayBuffer>} standardLibrary
 * @returns {Promise<Python>}
 */
export function loadInterpreter(interpreter, standardLibrary) {
  return new Promise((resolve, reject) => {
    addEventListener("unhandledrejection", ({ reason }) => reject(reason));
    globalThis.fetch = async (address) =>
      new Response(String(address).endsWith(".zip") ? await standardLibrary : null);
    WebAssembly.instantiateStreaming = (_, imports) =>
      new Promise((proceed) => {
        interpreter
          .then(async (module) => ({
            module,
            instance: await WebAssembly.instantiate(module, imports),
          }))
          .then(proceed, reject);
      });
    Promise.all([RUNTIME.loader, RUNTIME.glue].map(importScript))
      .then(([loader, glue]) =>
        loader.loadPyodide({
          indexURL: "./",
          createPyodideModule: glue.default,
          lockFileContents: NO_PACKAGE_INDEX,
        }),
      )
      .then(resolve, reject);
  });
}

/**
 * Install whatever may bring a module that Python has missed.
 * @param {Python} python
 * @param {string} module
 * @param {(file: RuntimeFile) => Promise<ArrayBuffer>} download
 */
export async function installMissing(python, module, download) {
  const extra = Object.hasOwn(RUNTIME.extras, module) ? RUNTIME.extras[module] : null;
  const [spare, wheel] = await Promise.all([download(RUNTIME.spare), extra && download(extra)]);
  install(python, new Uint8Array(spare));
  python.runPython("import importlib; importlib.invalidate_caches()");
  if (extra && wheel) await installWheel(python, extra.wheel, new Uint8Array(wheel));
}
