/** Each folder of pages/ is a route, fetched when it is first visited. */

/** @typedef {import("preact").FunctionComponent} Page */

const PAGES = /** @type {Record<string, () => Promise<Page>>} */ (
  import.meta.glob("../pages/*/Page.jsx", { import: "default" })
);

/** @param {string} name @returns {(() => Promise<Page>) | undefined} */
export const loaderOf = (name) => PAGES[`../pages/${name}/Page.jsx`];

/** The header's pages, by what the reader has come to do. */
export const GROUPS = Object.entries({
  learn: ["start", "learn"],
  lab: ["split", "tree", "prune", "missing", "forest"],
  practise: ["draw", "quiz", "code"],
  teach: ["teach"],
})
  .map(([name, pages]) => ({ name, pages: pages.filter(loaderOf) }))
  .filter(({ pages }) => pages.length > 0);
