/** Where the build put Python's files, from the site's root. */

/**
 * @typedef {{path: string, size: number}} RuntimeFile
 *
 * @typedef {object} Runtime
 * @property {RuntimeFile} loader
 * @property {RuntimeFile} glue
 * @property {RuntimeFile} interpreter
 * @property {RuntimeFile} standardLibrary
 * @property {RuntimeFile[]} packages
 * @property {RuntimeFile} spare micropip, and the other modules that few visits need
 * @property {Record<string, RuntimeFile & {wheel: string}>} extras by the module that each brings
 */

export const RUNTIME = __RUNTIME__;
