/** Runs pack.py in Pyodide under Node, unless its results are in the cache. */

import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide, version } from "pyodide";
import { NO_PACKAGE_INDEX } from "../engine/install.js";
import { cached, filesUnder, PYODIDE, ROOT, read, wheelFolder } from "./cache.js";

/**
 * A Pyodide under Node that sees some folders of this machine.
 * @param {Record<string, string>} mounts the folder behind each of its paths
 * @param {string} [libraries] a folder from `packLibraries`, for its trimmed standard library
 */
export async function startPython(mounts, libraries) {
  const python = await loadPyodide({
    indexURL: PYODIDE,
    stdLibURL: libraries && path.join(libraries, "stdlib.zip"),
    lockFileContents: NO_PACKAGE_INDEX,
    // Bytecode then records lines but not columns, which nobody sees without the sources.
    env: { PYTHONNODEBUGRANGES: "1" },
  });
  for (const [inside, outside] of Object.entries(mounts)) python.mountNodeFS(inside, outside);
  return python;
}

/**
 * Put a gzip copy beside each file. Hosts then need no compression of their own, and gzip's
 * checksum tells the page of a damaged download.
 * @param {string} folder
 */
function compressAll(folder) {
  for (const file of filesUnder(folder)) {
    fs.writeFileSync(`${file}.gz`, gzipSync(read(file), { level: 9 }));
  }
}

/** The packed libraries that Python needs before its first request. */
export const PACKAGES = ["numpy.zip", "charset_normalizer.zip"];

const RECIPE_FILES = ["pack.js", "pack.py", "sitecustomize.py"];
const recipe = () => [version, ...RECIPE_FILES.map((file) => read(`web/build/${file}`))];

/** The folder of everything that changes only with a pinned version. */
export function packLibraries() {
  const pyproject = read("pyproject.toml").toString();
  const dependencies = pyproject.match(/^dependencies = \[[^\]]*]/m)?.[0] ?? pyproject;
  const locks = ["site-wheels", "site-sources"].map((name) => read(`requirements/${name}.txt`));
  const inputs = [...recipe(), ...locks, dependencies];
  return cached("libraries", inputs, async (folder) => {
    console.log("Compiling the Python runtime, once ...");
    const wheels = wheelFolder("site-wheels");
    const python = await startPython({
      "/wheels": wheels,
      "/built": wheelFolder("site-sources"),
      "/build": import.meta.dirname,
      "/out": folder,
    });
    python.runPython(read("web/build/pack.py").toString());
    await python.globals.get("pack_libraries")(pyproject);
    const extras = filesUnder(wheels).filter((file) => file.includes("python_calamine"));
    for (const file of [path.join(PYODIDE, "pyodide.asm.wasm"), ...extras]) {
      fs.copyFileSync(file, path.join(folder, path.basename(file)));
    }
    compressAll(folder);
  });
}

/** The folder of our own package as bytecode. */
export function packPackage() {
  const sources = filesUnder("pysrc").flatMap((file) => [path.relative(ROOT, file), read(file)]);
  return cached("package", [...recipe(), ...sources], async (folder) => {
    const mounts = { "/source": path.join(ROOT, "pysrc"), "/out": folder };
    const python = await startPython(mounts);
    python.runPython(read("web/build/pack.py").toString());
    python.runPython("pack_package()");
    compressAll(folder);
  });
}
