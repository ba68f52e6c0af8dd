import { embedded } from "../../base/router.js";
import { t } from "../../locales/index.js";
import { course, editions, lessonHref } from "./course.js";
import { isDone } from "./progress.js";

/** @import { Entry } from "./course.js" */

/** @param {{current: string}} props */
function Trail({ current }) {
  return (
    <nav class="lesson-trail no-print" aria-label={t("learn.all")}>
      <span class="row">
        <a href={lessonHref()}>{t("learn.all")}</a>
        <a href={lessonHref("glossary")} aria-current={current === "glossary" ? "page" : undefined}>
          {editions("glossary")[0].title}
        </a>
      </span>
      <span
        class="lesson-dots"
        role="img"
        aria-label={t("learn.progress", {
          done: course().filter(({ name }) => isDone(name)).length,
          total: course().length,
        })}
      >
        {course().map(({ name }) => (
          <span
            key={name}
            class={`${isDone(name) ? "done" : ""}${name === current ? " current" : ""}`}
          />
        ))}
      </span>
    </nav>
  );
}

/** The top of a lesson or of the glossary. @param {{entry: Entry, children?: import("preact").ComponentChildren}} props */
export function Heading({ entry: { name, number, title, lead }, children }) {
  return (
    <header class="lesson-heading">
      {!embedded.value && <Trail current={name} />}
      <div class="row spread">
        {number > 0 && <p class="eyebrow">{t("learn.number", { number })}</p>}
        {children}
      </div>
      <h1>{title}</h1>
      <p class="lesson-lead">{lead}</p>
    </header>
  );
}
