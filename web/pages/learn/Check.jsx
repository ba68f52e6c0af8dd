import { useEffect } from "preact/hooks";
import { has, t } from "../../locales/index.js";
import { SelfCheck } from "../quiz/SelfCheck.jsx";
import { markDone } from "./progress.js";

/** Is drawn at the end of a round. @param {{lesson: string}} props */
function Finished({ lesson }) {
  useEffect(() => markDone(lesson), [lesson]);
  return null;
}

/** The questions that end a lesson, if the quiz has any on it. @param {{lesson: string}} props */
export function Check({ lesson }) {
  if (!has(`quiz.topics.${lesson}`)) return null;
  return (
    <>
      <h2 class="no-print">{t("learn.check")}</h2>
      <div class="lesson-check no-print">
        <SelfCheck topic={lesson}>
          <Finished lesson={lesson} />
        </SelfCheck>
      </div>
    </>
  );
}
