/** The file name of the package's wheel. Filled in by web/build/manual.js. */
declare const __WHEEL__: string;
