/** The Vite plugin that adds Python to the site, and tells the worker where its files are. */

import fs from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { NO_PACKAGE_INDEX } from "../engine/install.js";
import { digest, PYODIDE, read } from "./cache.js";
import { PACKAGES, packLibraries, packPackage } from "./pack.js";

/** Stop if Pyodide no longer starts in the way that web/engine/ relies on. */
function checkPatchTargets() {
  const loader = read(path.join(PYODIDE, "pyodide.mjs")).toString();
  const targets = ["WebAssembly.instantiateStreaming(", "fetch(", "python_stdlib.zip"];
  const gone = targets.filter((target) => !loader.includes(target));
  if (gone.length > 0) throw new Error(`web/engine/python.js patches what Pyodide lacks: ${gone}`);
  const { info } = JSON.parse(read(path.join(PYODIDE, "pyodide-lock.json")).toString());
  if (!isDeepStrictEqual(info, JSON.parse(NO_PACKAGE_INDEX).info)) {
    throw new Error(`web/engine/install.js is not written for ${JSON.stringify(info)}`);
  }
}

/** @returns {import("vite").Plugin} */
export function pythonRuntime() {
  /** @type {Map<string, Uint8Array>} */
  const assets = new Map();

  /**
   * A file is named by its contents, so browsers keep it for as long as it is unchanged.
   * @param {string} name
   * @param {string} extension
   * @param {Uint8Array} source
   * @returns {import("../engine/runtime.js").RuntimeFile}
   */
  function add(name, extension, source) {
    const file = `runtime/${name}-${digest(source)}.${extension}`;
    assets.set(file, source);
    return { path: file, size: source.length };
  }

  /**
   * Not ".gz": some hosts would declare that an encoding, and the browser would undo it.
   * @param {string} folder
   * @param {string} file
   */
  const addPacked = (folder, file) =>
    add(file.split(/[.-]/)[0], "bin", read(path.join(folder, `${file}.gz`)));

  return {
    name: "python-runtime",
    async config() {
      checkPatchTargets();
      const libraries = await packLibraries();
      const wheels = fs.readdirSync(libraries).filter((file) => file.endsWith(".whl"));
      /** @type {import("../engine/runtime.js").Runtime} */
      const runtime = {
        // Not ".mjs", for which stock nginx knows no type.
        loader: add("loader", "js", read(path.join(PYODIDE, "pyodide.mjs"))),
        glue: add("glue", "js", read(path.join(PYODIDE, "pyodide.asm.mjs"))),
        interpreter: addPacked(libraries, "pyodide.asm.wasm"),
        standardLibrary: addPacked(libraries, "stdlib.zip"),
        packages: [
          ...PACKAGES.map((file) => addPacked(libraries, file)),
          addPacked(await packPackage(), "namulab.zip"),
        ],
        spare: addPacked(libraries, "spare.zip"),
        extras: Object.fromEntries(
          wheels.map((wheel) => [wheel.split("-")[0], { wheel, ...addPacked(libraries, wheel) }]),
        ),
      };
      return { define: { __RUNTIME__: JSON.stringify(runtime) } };
    },
    generateBundle() {
      for (const [fileName, source] of assets) this.emitFile({ type: "asset", fileName, source });
    },
  };
}
