/** The Vite plugin that carries docs/ as plain pages under manual/, and names the package's wheel. */

import path from "node:path";
import { Marked } from "marked";
import { filesUnder, read } from "./cache.js";
import { POLICY } from "./policy.js";

/** As GitHub makes them, since the pages link to each other's headings. @param {string} heading */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_\- ]/gu, "")
    .replaceAll(" ", "-");

const markdown = new Marked({
  renderer: {
    heading({ tokens, text, depth }) {
      return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    link({ href, tokens }) {
      const text = this.parser.parseInline(tokens);
      // The site does not carry the rest of the repository.
      if (href.startsWith("../")) return text;
      return `<a href="${href.replace(/^([\w.-]+)\.md/, "$1.html")}">${text}</a>`;
    },
  },
});

/** @param {string} name @param {string} source */
function page(name, source) {
  const body = markdown
    .parse(source, { async: false })
    .replaceAll(/<(pre|table)>/g, '<$1 tabindex="0">');
  const title = /<h1[^>]*>(.*)<\/h1>/.exec(body)?.[1].replace(/<[^>]*>/g, "");
  return `<!doctype html>
<html lang="${name.endsWith(".ko") ? "ko" : "en"}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Namu Lab</title>
<link rel="icon" href="../icon-192.png">
<link rel="stylesheet" href="manual.css">
<nav><a href="../">Namu Lab</a> <a href="index.html">Manual</a></nav>
<main>${body}</main>
</html>`;
}

/** @returns {import("vite").Plugin} */
export function manual() {
  return {
    name: "manual",
    config() {
      const version = /^version = "(.*)"/m.exec(read("pyproject.toml").toString())?.[1];
      return { define: { __WHEEL__: JSON.stringify(`namulab-${version}-py3-none-any.whl`) } };
    },
    generateBundle() {
      const pages = filesUnder("docs")
        .filter((file) => file.endsWith(".md"))
        .map((file) => [path.basename(file, ".md"), read(file).toString()]);
      const contents = pages.map(([name, text]) => `- [${/^# (.*)/.exec(text)?.[1]}](${name}.md)`);
      for (const [name, text] of [...pages, ["index", `# Manual\n\n${contents.join("\n")}`]]) {
        this.emitFile({ type: "asset", fileName: `manual/${name}.html`, source: page(name, text) });
      }
      const notebook = read("docs/example.ipynb");
      this.emitFile({ type: "asset", fileName: "manual/example.ipynb", source: notebook });
      const source = `${read("web/styles/tokens.css")}\n${read("web/styles/manual.css")}`;
      this.emitFile({ type: "asset", fileName: "manual/manual.css", source });
    },
  };
}
