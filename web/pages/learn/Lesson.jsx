import { embedded, query } from "../../base/router.js";
import { loadWordsOf, t } from "../../locales/index.js";
import { fetchedLater, Unloaded } from "../../ui/fetchedLater.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { Message } from "../../ui/Message.jsx";
import { course, lessonHref, useTexts } from "./course.js";
import { ExerciseLinks } from "./ExerciseLinks.jsx";
import { Figure } from "./Figure.jsx";
import { Heading } from "./Heading.jsx";
import { Parts } from "./Parts.jsx";
import { markDone, usePlace } from "./progress.js";
import { AnswerSwitch } from "./Reveal.jsx";

/** @import { FigurePart, Part } from "./types.js" */

const Check = fetchedLater(async () => {
  const [module] = await Promise.all([import("./Check.jsx"), loadWordsOf("quiz")]);
  return module.Check;
});

/** @param {Part[]} parts @returns {FigurePart[]} */
function figuresIn(parts) {
  return parts.flatMap((part) => {
    if (typeof part === "string") return [];
    return part.type === "figure" ? part : part.type === "question" ? figuresIn(part.answer) : [];
  });
}

/** @param {{name: string}} props */
function Neighbours({ name }) {
  const lessons = course();
  const place = lessons.findIndex((lesson) => lesson.name === name);
  const ways = /** @type {const} */ ([
    ["previous", lessons[place - 1]],
    ["next", lessons[place + 1]],
  ]);
  return (
    <nav class="lesson-neighbours no-print" aria-label={t("learn.neighbours")}>
      {ways.map(([way, lesson]) => (
        <a
          key={way}
          class={`lesson-neighbour ${way}`}
          href={lessonHref(lesson?.name)}
          onClick={() => way === "next" && markDone(name)}
        >
          <Icon name={way} />
          <span>
            {lesson && <span class="eyebrow">{t(`learn.${way}`)}</span>}{" "}
            <strong>{lesson?.title ?? t("learn.all")}</strong>
          </span>
        </a>
      ))}
    </nav>
  );
}

/** A lesson, or with `figure=<id>` one figure of it. @param {{entry: import("./course.js").Entry}} props */
export function Lesson({ entry }) {
  const { texts, failed } = useTexts([entry]);
  const parts = texts?.[0].parts ?? [];
  const article = usePlace(entry.name, texts !== null);
  const wanted = query.value.figure;
  const alone = figuresIn(parts).find(({ id }) => id === wanted);
  if (alone) {
    return (
      <article class="lesson alone">
        <h1 class="eyebrow">
          <a href={lessonHref(entry.name)}>{entry.title}</a>
        </h1>
        <Figure key={alone.id} figure={alone} />
      </article>
    );
  }
  return (
    <article class="lesson" ref={article}>
      <Heading entry={entry}>
        <AnswerSwitch />
      </Heading>
      {failed && <Unloaded />}
      {texts && (
        <>
          {wanted && <Message kind="warning">{t("learn.no_figure", { name: wanted })}</Message>}
          <Parts parts={parts} />
          <Check lesson={entry.name} />
          {!embedded.value && <ExerciseLinks lesson={entry.name} />}
          {!embedded.value && <Neighbours name={entry.name} />}
        </>
      )}
    </article>
  );
}
