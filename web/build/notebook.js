/** The Vite configuration of dist/notebook.js: the drawing and its inspector, as one script. */
import fs from "node:fs";
import path from "node:path";
import { defineConfig } from "vite";
import { ROOT } from "./cache.js";

/** A notebook has no router, glossary or font files, so these modules have plainer stand-ins. */
const STAND_INS = {
  "locales/index.js": "locales/words.js",
  "ui/Term.jsx": "notebook/Term.jsx",
  "ui/typeset.js": "notebook/typeset.js",
};

/** @param {string} file */
const inWeb = (file) => path.join(ROOT, "web", file).replaceAll("\\", "/");

/** The notices of the libraries among `modules`. @param {string[]} modules */
function notices(modules) {
  const folders = modules.flatMap((id) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? []);
  return [...new Set(folders)].map((folder) => fs.readFileSync(`${folder}/LICENSE`, "utf-8"));
}

/** @returns {import("vite").Plugin} */
function oneScript() {
  return {
    name: "one-script",
    enforce: "pre",
    async resolveId(source, importer) {
      const found = await this.resolve(source, importer);
      const standIn = Object.entries(STAND_INS).find(([file]) => found?.id === inWeb(file));
      return standIn ? inWeb(standIn[1]) : found;
    },
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const [script, styles] = [bundle["notebook.js"], bundle["notebook.css"]];
        if (script.type !== "chunk" || styles.type !== "asset") throw new Error("No script");
        delete bundle["notebook.css"];
        script.code = [
          `/*\n${notices(script.moduleIds).join("\n").replaceAll("*/", "* /")}*/`,
          script.code,
          `namulab.addStyles(${JSON.stringify(String(styles.source))});`,
        ].join("\n");
      },
    },
  };
}

export default defineConfig({
  root: inWeb(""),
  logLevel: "warn",
  publicDir: false,
  plugins: [oneScript()],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    outDir: "../dist",
    emptyOutDir: false,
    target: ["chrome117", "firefox125", "safari17"],
    reportCompressedSize: false,
    rolldownOptions: { checks: { pluginTimings: false } },
    lib: {
      entry: "notebook/main.jsx",
      name: "namulab",
      formats: ["iife"],
      fileName: () => "notebook.js",
      cssFileName: "notebook",
    },
  },
});
