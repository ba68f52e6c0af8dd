import "./Page.css";
import { query } from "../../base/router.js";
import { t } from "../../locales/index.js";
import { usePageStart } from "../../ui/usePageStart.js";
import { Contents } from "./Contents.jsx";
import { editions } from "./course.js";
import { Glossary } from "./Glossary.jsx";
import { Lesson } from "./Lesson.jsx";
import { Scope } from "./useChoice.js";

export default function LearnPage() {
  const { lesson = "" } = query.value;
  const entries = editions(lesson);
  // All lessons share one route, so the shell does not know when a new one starts.
  /** @type {import("preact").RefObject<HTMLDivElement | null>} */
  const page = usePageStart(lesson, entries[0]?.title ?? t("shell.nav.learn"));

  return (
    <div class="page learn" ref={page} tabIndex={-1}>
      {entries.length === 0 ? (
        <Contents unknown={lesson} />
      ) : lesson === "glossary" ? (
        <Glossary entries={entries} />
      ) : (
        <Scope.Provider key={lesson} value={lesson}>
          <Lesson entry={entries[0]} />
        </Scope.Provider>
      )}
    </div>
  );
}
