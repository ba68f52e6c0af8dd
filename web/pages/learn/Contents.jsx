import "./Contents.css";
import { href } from "../../base/router.js";
import { t } from "../../locales/index.js";
import { Badge } from "../../ui/Badge.jsx";
import { Button } from "../../ui/Button.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { Message } from "../../ui/Message.jsx";
import { PageHeader } from "../../ui/PageHeader.jsx";
import { course, editions, lessonHref } from "./course.js";
import { Emblem } from "./Emblem.jsx";
import { isDone, startAfresh, whereToGoOn } from "./progress.js";

/** @param {{unknown: string}} props The lesson that was asked for, if there is no such one. */
export function Contents({ unknown }) {
  const lessons = course();
  const { lesson: next, hasBegun } = whereToGoOn();
  const done = lessons.filter(({ name }) => isDone(name)).length;
  return (
    <>
      <PageHeader
        title={t("learn.title")}
        lead={done ? t("learn.progress", { done, total: lessons.length }) : t("learn.lead")}
      >
        <Button kind="primary" icon="forward" href={next ? lessonHref(next.name) : href("quiz")}>
          {next
            ? t(hasBegun ? "learn.go_on" : "learn.start", { number: next.number })
            : t("learn.practise")}
        </Button>
        <Button href={lessonHref("glossary")}>{editions("glossary")[0].title}</Button>
      </PageHeader>
      <div class="stack">
        {unknown && <Message kind="warning">{t("learn.unknown", { name: unknown })}</Message>}
        <ol class="course">
          {lessons.map(({ name, number, title, lead }) => (
            <li key={name}>
              <a
                href={lessonHref(name)}
                aria-current={hasBegun && name === next?.name ? "step" : undefined}
              >
                <Emblem name={name} />
                <span>
                  <span class="course-state">
                    <span class="eyebrow">{t("learn.number", { number })}</span>{" "}
                    {isDone(name) && (
                      <span class="course-done">
                        <Icon name="check" /> {t("learn.done")}
                      </span>
                    )}
                    {hasBegun && name === next?.name && (
                      <Badge kind="best">{t("learn.here")}</Badge>
                    )}
                  </span>{" "}
                  <strong>{title}</strong> <span class="muted small">{lead}</span>
                </span>
              </a>
            </li>
          ))}
        </ol>
        {hasBegun && (
          <div>
            <Button
              small
              kind="quiet"
              icon="reset"
              onClick={() => confirm(t("learn.afresh_sure")) && startAfresh()}
            >
              {t("learn.afresh")}
            </Button>
          </div>
        )}
      </div>
    </>
  );
}
