/** The glossary's entries, which are the rows of the table in each language's glossary.md. */

/**
 * @typedef {string | {type: "math", tex: string} | {type: "code", text: string}} Inline
 *
 * @typedef {object} Entry
 * @property {string} code Its language.
 * @property {string} id
 * @property {string} name
 * @property {Inline[]} sklearn
 * @property {string} lesson The lesson that teaches it, if one does.
 * @property {Inline[]} meaning
 * @property {string} aliases What other books call it.
 */

const GLOSSARIES = /** @type {Record<string, () => Promise<{parts: unknown[]}>>} */ (
  import.meta.glob("../lessons/*/glossary.md", { import: "default" })
);

/** @param {Inline[]} parts */
export function plain(parts = []) {
  return parts
    .map((part) => (typeof part === "string" ? part : "text" in part ? part.text : ""))
    .join("");
}

/** @param {{parts: unknown[], code: string}} glossary @returns {Entry[]} */
export function entriesOf({ parts, code }) {
  const rows = /** @type {{rows?: Inline[][][]}[]} */ (parts).flatMap((part) => part.rows ?? []);
  return rows.map(([id, name, sklearn, lesson, meaning, aliases]) => ({
    code,
    id: plain(id),
    name: plain(name),
    sklearn,
    lesson: plain(lesson),
    meaning,
    aliases: plain(aliases),
  }));
}

/** @param {string} id @param {string} code */
export async function lookUp(id, code) {
  const glossary = await GLOSSARIES[`../lessons/${code}/glossary.md`]();
  return entriesOf({ ...glossary, code }).find((entry) => entry.id === id);
}
