import { Question } from "../../lab/data/Question.jsx";
import { labWork, useDescription } from "../../lab/data/work.js";
import { t } from "../../locales/index.js";
import { Pending } from "../../ui/Pending.jsx";
import { StepFrame } from "./StepFrame.jsx";

export function TargetStep() {
  const work = labWork();
  const answer = useDescription(work);
  const table = answer.error ? null : answer.data;
  const disabled = !table || table.problem !== null;
  return (
    <StepFrame answer={answer} next={{ label: t("start.target.next"), disabled }}>
      {table ? <Question work={work} table={table} /> : !answer.error && <Pending height={240} />}
    </StepFrame>
  );
}
