import { createContext } from "preact";

/** Changes each request's params on their way out, as to name a sample in the reader's language. */
export const Renaming = createContext((/** @type {object} */ params) => params);
