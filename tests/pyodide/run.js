/** Runs the unit tests in Pyodide under Node, on the very files that the site serves. */

import path from "node:path";
import { filesUnder, PYODIDE, ROOT, read, wheelFolder } from "../../web/build/cache.js";
import { PACKAGES, packLibraries, packPackage, startPython } from "../../web/build/pack.js";
import { install, installWheel } from "../../web/engine/install.js";

const libraries = await packLibraries();
const mounts = { "/project": ROOT, "/stock": PYODIDE, "/wheels": wheelFolder("") };
const python = await startPython(mounts, libraries);
for (const name of [...PACKAGES, "spare.zip"]) install(python, read(path.join(libraries, name)));
install(python, read(path.join(await packPackage(), "namulab.zip")));
for (const wheel of filesUnder(libraries).filter((file) => file.endsWith(".whl"))) {
  await installWheel(python, path.basename(wheel), read(wheel));
}

python.runPython(read("tests/pyodide/session.py").toString());
process.exit(python.globals.get("main")(python.toPy(process.argv.slice(2))));
