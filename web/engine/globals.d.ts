/** Filled in by web/build/runtime.js. */
declare const __RUNTIME__: import("./runtime.js").Runtime;
