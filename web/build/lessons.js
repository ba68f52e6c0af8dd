/**
 * Lessons' Markdown as data, which the Learn page draws. No HTML passes through, and a mistake
 * stops the build with its file's name. `x.md?outline` gives the title and opening alone.
 */
import { readFileSync } from "node:fs";
import { Marked } from "marked";

/** @import { Token, Tokens } from "marked" */
/** @import { Lesson, Part } from "../pages/learn/types.js" */

const MATH = /^\$(?!\s)([^$\n]+?)(?<!\s)\$(?!\d)/;
const TAGS = { paragraph: "p", strong: "strong", em: "em", list_item: "li" };

const markdown = new Marked({
  extensions: [
    {
      name: "math",
      level: "inline",
      start: (text) => text.indexOf("$"),
      tokenizer(text) {
        const [raw, tex] = MATH.exec(text) ?? [];
        return raw ? { type: "math", raw, text: tex } : undefined;
      },
    },
  ],
  // Korean writes a range as 1~5, which must not be struck out.
  tokenizer: { del: () => undefined },
});

/** @param {string} key @param {string} text */
function optionValue(key, text) {
  try {
    return JSON.parse(text);
  } catch {
    if (/^[[{]/.test(text)) throw new Error(`"${key}" is not valid JSON: ${text}`);
    return text;
  }
}

/** `key: value` lines, then perhaps `---` and a CSV table. @param {string} kind @param {string} text @returns {Part} */
function figure(kind, text) {
  const [lines, table] = text.split(/^---\n/m);
  const entries = lines
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => {
      const [, key, value] = /^(\w+):\s*(.*?)\s*$/.exec(line) ?? [];
      if (!key) throw new Error(`A figure's line must be "name: value", not "${line}"`);
      return [key, optionValue(key, value)];
    });
  const { id, title, task, ...options } = Object.fromEntries(entries);
  if (!kind || !id || !title) throw new Error(`A figure needs a kind, an id and a title: ${text}`);
  return { type: "figure", kind, id: String(id), title, task, options: { ...options, table } };
}

/** @param {Tokens.Code} token @returns {Part} */
function fenced({ lang = "", text }) {
  const [language, kind] = lang.split(/\s+/);
  if (language === "figure") return figure(kind, text);
  if (language === "math") return { type: "math", tex: text, block: true };
  return { type: "element", tag: "pre", children: [text] };
}

/** @param {Token[]} tokens @returns {Part[]} */
function parts(tokens = []) {
  return tokens.flatMap((token) => part(/** @type {Tokens.Generic} */ (token)));
}

/** @param {Tokens.Generic} token @returns {Part | Part[]} */
function part(token) {
  /** @param {string} tag @param {Part[]} children @returns {Part} */
  const element = (tag, children) => ({ type: "element", tag, children });
  /** @param {Tokens.TableCell[]} row */
  const cells = (row) => row.map((cell) => parts(cell.tokens));
  switch (token.type) {
    case "space":
    case "def":
      return [];
    case "text":
    case "escape":
      return token.tokens ? parts(token.tokens) : token.text;
    case "heading":
      return element(`h${token.depth}`, parts(token.tokens));
    case "list":
      return element(token.ordered ? "ol" : "ul", parts(token.items));
    case "codespan":
      return { type: "code", text: token.text };
    case "br":
    case "hr":
      return element(token.type, []);
    case "math":
      return { type: "math", tex: token.text, block: false };
    case "link":
      return { type: "link", to: token.href, children: parts(token.tokens) };
    case "code":
      return fenced(/** @type {Tokens.Code} */ (token));
    case "table":
      return { type: "table", head: cells(token.header), rows: token.rows.map(cells) };
    case "blockquote": {
      const [question, ...answer] = parts(token.tokens);
      if (!answer.length) throw new Error(`This question has no answer: ${token.text}`);
      return { type: "question", question, answer };
    }
  }
  const tag = TAGS[/** @type {keyof typeof TAGS} */ (token.type)];
  if (!tag) throw new Error(`Lessons cannot hold ${token.type}: ${token.raw}`);
  return element(tag, parts(token.tokens));
}

/** @param {string} text @returns {Lesson} */
export function readLesson(text) {
  const [title, lead, ...rest] = markdown.lexer(text).filter(({ type }) => type !== "space");
  if (title?.type !== "heading" || lead?.type !== "paragraph") {
    throw new Error("A lesson starts with # and its title, then a paragraph");
  }
  return { title: title.text, lead: lead.text, parts: parts(rest) };
}

/** @returns {import("vite").Plugin} */
export function lessons() {
  return {
    name: "lessons",
    load(id) {
      const [file, query] = id.split("?");
      if (!/\/web\/lessons\/.*\.md$/.test(file)) return null;
      this.addWatchFile(file);
      try {
        // The decoder drops the byte-order mark that some Windows editors add.
        const { parts, ...outline } = readLesson(new TextDecoder().decode(readFileSync(file)));
        const lesson = query?.startsWith("outline") ? outline : { ...outline, parts };
        return { code: `export default ${JSON.stringify(lesson)}`, moduleType: "js" };
      } catch (error) {
        return this.error(`${file}: ${/** @type {Error} */ (error).message}`);
      }
    },
  };
}
