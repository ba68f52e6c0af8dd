import { h } from "preact";
import { href } from "../../base/router.js";
import { t } from "../../locales/index.js";
import { Formula } from "../../ui/Formula.jsx";
import { Term } from "../../ui/Term.jsx";
import { lessonHref } from "./course.js";
import { Figure } from "./Figure.jsx";
import { Reveal } from "./Reveal.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Part } from "./types.js" */

/** `term:gain`, `lesson:pruning`, a page of this site or a web address. @param {{to: string, children: ComponentChildren}} props */
function Link({ to, children }) {
  const [scheme, name] = to.split(":");
  if (scheme === "term") return <Term id={name}>{children}</Term>;
  if (scheme === "lesson") return <a href={lessonHref(name)}>{children}</a>;
  if (!to.startsWith("#/")) return <a href={to}>{children}</a>;
  const [route, search] = to.slice(2).split("?");
  return <a href={href(route, Object.fromEntries(new URLSearchParams(search)))}>{children}</a>;
}

/** @param {{table: import("./types.js").TablePart}} props */
function Table({ table: { head, rows } }) {
  /** @param {"th" | "td"} tag @param {Part[][]} row */
  const cells = (tag, row) => row.map((cell) => h(tag, null, <Parts parts={cell} />));
  return (
    <table class="lesson-table">
      <thead>
        <tr>{cells("th", head)}</tr>
      </thead>
      <tbody>{rows.map((row) => h("tr", null, cells("td", row)))}</tbody>
    </table>
  );
}

/**
 * A line may break after a formula, which would strand the comma or Korean particle that follows it.
 * @param {Part[]} parts @returns {ComponentChildren[]}
 */
function drawAll(parts) {
  /** @param {Part | undefined} part */
  const isFormula = (part) => typeof part === "object" && part.type === "math" && !part.block;
  /** @param {Part | undefined} part */
  const firstWord = (part) => (typeof part === "string" ? part.split(/\s/, 1)[0] : "");
  return parts.map((part, place) => {
    if (typeof part === "string" && isFormula(parts[place - 1])) {
      return part.slice(firstWord(part).length);
    }
    const ending = isFormula(part) && firstWord(parts[place + 1]);
    return ending
      ? h("span", { class: "lesson-joined" }, draw(part, place), ending)
      : draw(part, place);
  });
}

/** @param {Part} part @param {number} place Among its neighbours. @returns {ComponentChildren} */
function draw(part, place) {
  if (typeof part === "string") return part;
  switch (part.type) {
    case "code":
      // A long name may break after an underscore, and nowhere else.
      return h(
        "code",
        null,
        ...part.text.split(/(?<=_)/).flatMap((piece) => [piece, h("wbr", null)]),
      );
    case "element":
      return h(part.tag, null, ...drawAll(part.children));
    case "math":
      return <Formula tex={part.tex} block={part.block} />;
    case "link":
      return <Link to={part.to}>{part.children.map(draw)}</Link>;
    case "table":
      return <Table table={part} />;
    case "figure":
      return <Figure key={part.id} figure={part} />;
    case "question":
      return (
        <div class="lesson-question">
          <p class="eyebrow">{t("learn.think")}</p>
          <div class="lesson-asked">{draw(part.question, 0)}</div>
          <Reveal question={`question ${place}`}>{part.answer.map(draw)}</Reveal>
        </div>
      );
  }
}

/** @param {{parts: Part[]}} props */
export function Parts({ parts }) {
  return <>{drawAll(parts)}</>;
}
