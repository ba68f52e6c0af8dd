import "./Page.css";
import { query, setQuery } from "../../base/router.js";
import { t } from "../../locales/index.js";
import { PageHeader } from "../../ui/PageHeader.jsx";
import { Segmented } from "../../ui/Segmented.jsx";
import { TeacherPanel } from "../quiz/TeacherPanel.jsx";
import { QuestionList } from "./QuestionList.jsx";
import { WorksheetMaker } from "./WorksheetMaker.jsx";

export default function Page() {
  const make = query.value.make === "worksheet" ? "worksheet" : "quiz";
  return (
    <div class="page teach-page">
      <PageHeader title={t("teach.title")} lead={t("teach.lead")}>
        <Segmented
          hideLabel
          label={t("teach.make")}
          value={make}
          options={["quiz", "worksheet"].map((value) => ({
            value,
            label: t(`teach.makes.${value}`),
          }))}
          onChange={(chosen) => setQuery({ make: chosen })}
        />
      </PageHeader>
      <div class="teach-layout">
        {make === "worksheet" ? (
          <WorksheetMaker />
        ) : (
          <>
            <TeacherPanel />
            <QuestionList />
          </>
        )}
      </div>
    </div>
  );
}
