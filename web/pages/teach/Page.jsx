import "./Page.css";
import { t } from "../../locales/index.js";
import { PageHeader } from "../../ui/PageHeader.jsx";
import { TeacherPanel } from "../quiz/TeacherPanel.jsx";
import { QuestionList } from "./QuestionList.jsx";

export default function Page() {
  return (
    <div class="page teach-page">
      <PageHeader title={t("teach.title")} lead={t("teach.lead")} />
      <div class="teach-layout">
        <TeacherPanel />
        <QuestionList />
      </div>
    </div>
  );
}
