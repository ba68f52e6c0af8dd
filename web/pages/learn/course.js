/** The lessons in web/lessons/: `en/03-gain.md` is the third, and its name is "gain". */
import { useLayoutEffect, useState } from "preact/hooks";
import { href } from "../../base/router.js";
import { language } from "../../locales/index.js";

/** @import { Lesson, Outline } from "./types.js" */

const OUTLINES = /** @type {Record<string, Outline>} */ (
  import.meta.glob("../../lessons/*/*.md", { query: "?outline", eager: true, import: "default" })
);
const TEXTS = /** @type {Record<string, () => Promise<Lesson>>} */ (
  import.meta.glob("../../lessons/*/*.md", { import: "default" })
);

const FILES = Object.keys(OUTLINES)
  .sort()
  .map((path) => {
    const [, code, number, name] = /([^/]+)\/(?:(\d+)-)?([^/]+)\.md$/.exec(path) ?? [];
    return { ...OUTLINES[path], code, name, number: Number(number ?? 0), load: TEXTS[path] };
  });

/** @typedef {typeof FILES[number]} Entry The glossary's number is 0. */

/** The numbered lessons, in the reader's language. */
export function course() {
  return FILES.filter(({ code, number }) => code === language.value && number > 0);
}

/** One lesson in every language, the reader's first. @param {string} name */
export function editions(name) {
  const all = FILES.filter((file) => file.name === name);
  const own = all.find(({ code }) => code === language.value);
  return own ? [own, ...all.filter((file) => file !== own)] : [];
}

/** A link within the course. @param {string} [lesson] */
export function lessonHref(lesson) {
  return href("learn", { lesson });
}

/**
 * The texts of some files, or null until they have arrived. After a change of language the old
 * ones stay meanwhile, so that the page keeps its height and the reader their place.
 * @param {Entry[]} entries
 */
export function useTexts(entries) {
  const [texts, setTexts] = useState(/** @type {(Lesson & {code: string})[] | null} */ (null));
  const [failed, setFailed] = useState(false);
  useLayoutEffect(() => {
    let isWanted = true;
    Promise.all(entries.map(async ({ code, load }) => ({ ...(await load()), code }))).then(
      (loaded) => isWanted && setTexts(loaded),
      () => isWanted && setFailed(true),
    );
    setFailed(false);
    return () => {
      isWanted = false;
    };
  }, entries);
  return { texts, failed };
}
