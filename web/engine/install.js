/** Puts packed packages into a Pyodide, in the browser or under Node. */

import { unzipSync } from "fflate";

const SITE_PACKAGES = "/lib/python3.14/site-packages";

/** Pyodide's own index would send it to another origin for packages. */
export const NO_PACKAGE_INDEX = JSON.stringify({
  info: { abi_version: "2026_0", arch: "wasm32", platform: "emscripten_5_0_3", python: "3.14.2" },
  packages: {},
});

/**
 * @param {import("pyodide").PyodideAPI} python
 * @param {Uint8Array[]} archives zips from web/build/pack.py
 */
export function install(python, ...archives) {
  const folders = new Set();
  for (const [name, contents] of archives.flatMap((archive) =>
    Object.entries(unzipSync(archive)),
  )) {
    const file = `${SITE_PACKAGES}/${name}`;
    const folder = file.slice(0, file.lastIndexOf("/"));
    if (!folders.has(folder)) python.FS.mkdirTree(folder);
    folders.add(folder);
    python.FS.writeFile(file, contents, { canOwn: true });
  }
  // Not `importlib.invalidate_caches`, which would import much that start-up has no use for.
  python.runPython(`import sys; sys.path_importer_cache.pop("${SITE_PACKAGES}", None)`);
}

/**
 * @param {import("pyodide").PyodideAPI} python one that has micropip
 * @param {string} name the wheel's file name
 * @param {Uint8Array} wheel
 */
export async function installWheel(python, name, wheel) {
  const file = `/tmp/${name}`;
  python.FS.writeFile(file, wheel, { canOwn: true });
  python.runPython("from pyodide import webloop; webloop._initialize_event_loop()");
  await python.runPythonAsync(`import micropip; await micropip.install("emfs:${file}")`);
  python.FS.unlink(file);
}
