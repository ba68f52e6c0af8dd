import "../quiz/Page.css";
import { href, query } from "../../base/router.js";
import { call } from "../../engine/client.js";
import { useRequest } from "../../engine/useRequest.js";
import { language, t } from "../../locales/index.js";
import { Fold } from "../../ui/Fold.jsx";
import { PageHeader } from "../../ui/PageHeader.jsx";
import { Marking } from "../quiz/marking.js";
import { SetQuiz } from "../quiz/SetQuiz.jsx";
import { printing, SheetControls } from "../quiz/SheetControls.jsx";
import { useOwnNumbers } from "../quiz/useOwnNumbers.js";
import { Waiting } from "../quiz/Waiting.jsx";
import { say } from "../quiz/words.js";
import { aboutText, Paper } from "./Paper.jsx";

const KEYS = ["task", "method", "criterion", "depth", "table", "target", "seed", "numbers"];

/** @param {{link: import("namulab/bridge/worksheet").WorksheetLink}} props */
function Worksheet({ link }) {
  const params = { link, language: language.value };
  const awaitsNumbers = useOwnNumbers(`worksheet ${link.seed}`);
  const { data, error, retry } = useRequest("worksheet.sheet", awaitsNumbers ? null : params);
  const printed = printing();
  /** @type {import("../quiz/marking.js").Marker} */
  const marker = {
    grade: ({ seed }, reply) => call("worksheet.grade", { ...params, step: seed, reply }),
    isOfCourse: false,
  };
  return (
    <>
      <div class="no-print">
        {printed ? (
          <SheetControls isKey={printed.isKey} back={href("teach", { make: "worksheet" })} />
        ) : (
          <PageHeader title={t("worksheet.heading")} lead={data && say(data.statement[0])} />
        )}
      </div>
      {!data && <Waiting error={error} retry={retry} />}
      {data && printed && <Paper link={link} sheet={data} isKey={printed.isKey} />}
      {data && !printed && (
        <Marking.Provider value={marker}>
          {data.statement.length > 1 && (
            <div class="no-print">
              <Fold
                compact
                title={t("worksheet.rules", {
                  method: t(`worksheet.method.${link.method ?? "cart"}`),
                })}
              >
                <div class="prose small">
                  {data.statement.slice(1).map((part) => (
                    <p key={part.code}>{say(part)}</p>
                  ))}
                </div>
              </Fold>
            </div>
          )}
          <SetQuiz about={{ text: aboutText(link), topics: [] }} questions={data.steps} />
        </Marking.Provider>
      )}
    </>
  );
}

export default function Page() {
  const link = Object.fromEntries(
    Object.entries(query.value).filter(([key]) => KEYS.includes(key)),
  );
  return (
    <div class="page narrow quiz-page worksheet">
      <Worksheet key={JSON.stringify(link)} link={link} />
    </div>
  );
}
