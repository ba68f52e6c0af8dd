import { defineConfig } from "vite";
import { lessons } from "./web/build/lessons.js";
import { licenses } from "./web/build/licenses.js";
import { manual } from "./web/build/manual.js";
import { offline } from "./web/build/offline.js";
import { contentSecurityPolicy } from "./web/build/policy.js";
import { pythonRuntime } from "./web/build/runtime.js";

export default defineConfig({
  root: "web",
  base: "./",
  logLevel: "warn",
  plugins: [pythonRuntime(), lessons(), contentSecurityPolicy(), licenses(), manual(), offline()],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  worker: { format: "es" },
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    target: ["chrome117", "firefox125", "safari17"],
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
});
