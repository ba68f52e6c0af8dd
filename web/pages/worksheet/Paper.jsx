/** A worksheet on paper: the task with what it gives, or the key with all the working. */
import "./Paper.css";
import { t } from "../../locales/index.js";
import { Figure } from "../quiz/Figure.jsx";
import { SheetFrame, SheetQuestions } from "../quiz/Sheet.jsx";
import { say } from "../quiz/words.js";

/** @import { WorksheetLink } from "namulab/bridge/worksheet" */
/** @import { Worksheet } from "namulab/worksheet/tasks" */

/** What tells this worksheet from others, on a sheet or a record. @param {WorksheetLink} link */
export function aboutText({ task = "root", method = "cart", table, seed = "0", numbers }) {
  return [
    t(`worksheet.title.${task}`),
    t(`worksheet.method.${method}`),
    !table && t("worksheet.table_number", { seed }),
    numbers && t("worksheet.numbers", { numbers }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {{link: WorksheetLink, sheet: Worksheet, isKey: boolean}} props */
export function Paper({ link, sheet: { statement, given, steps }, isKey }) {
  // What is given stands once, at the top.
  const questions = steps.map((step) => ({ ...step, figures: [] }));
  return (
    <div class="worksheet">
      <SheetFrame about={aboutText(link)} isKey={isKey}>
        <div class="worksheet-task presentable stack">
          {statement.map((part) => (
            <p key={part.code}>{say(part)}</p>
          ))}
          {given.map((figure, place) => (
            <Figure key={place} figure={figure} />
          ))}
        </div>
        {isKey && <SheetQuestions questions={questions} isKey withSolutions />}
      </SheetFrame>
    </div>
  );
}
