import "./Page.css";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { query, route, setQuery } from "../../base/router.js";
import { stopSandbox } from "../../engine/sandbox.js";
import { useRequest } from "../../engine/useRequest.js";
import { t } from "../../locales/index.js";
import { PageHeader } from "../../ui/PageHeader.jsx";
import { Pending } from "../../ui/Pending.jsx";
import { RequestError } from "../../ui/RequestError.jsx";
import { Select } from "../../ui/Select.jsx";
import { Exercise } from "./Exercise.jsx";
import { codeIn, lastOpened, NAMES, passed } from "./work.js";

export default function Page() {
  const name = query.value.exercise ?? lastOpened.get() ?? NAMES[0];
  const { data: task, error, retry } = useRequest("code.task", { name });
  const done = codeIn(passed);

  useLayoutEffect(() => {
    if (route.peek() !== "code") return;
    setQuery({ exercise: name }, { replace: true });
    if (NAMES.includes(name)) lastOpened.set(name);
  }, [name, query.value.exercise]);
  // The second Python is large, so it lasts only as long as the page.
  useEffect(() => stopSandbox, []);

  const options = NAMES.map((value, at) => ({
    value,
    label: `${at + 1}. ${t(`code.exercise.${value}.title`)}${value in done ? " ✓" : ""}`,
  }));
  return (
    <div class="page wide code-page">
      <PageHeader title={t("code.title")} lead={t("code.lead")}>
        <Select
          label={t("code.progress", { done: Object.keys(done).length, total: NAMES.length })}
          value={name}
          options={options}
          onChange={(exercise) => setQuery({ exercise })}
        />
      </PageHeader>
      <RequestError error={error} retry={retry} />
      {task?.name === name ? (
        <Exercise key={name} task={task} />
      ) : (
        !error && <Pending height={420} />
      )}
    </div>
  );
}
