import { useState } from "preact/hooks";
import { call } from "../../engine/client.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Dialog } from "../../ui/Dialog.jsx";
import { download } from "../../ui/download.js";
import { Fold } from "../../ui/Fold.jsx";
import { Message } from "../../ui/Message.jsx";
import { useTask } from "../../ui/useTask.js";
import { codeIn, drafts, NAMES, passed } from "./work.js";

/** @import { Task } from "namulab/bridge/code" */

const FILES = /** @type {const} */ ([
  ["script", "my_tree.py", "text/x-python"],
  ["notebook", "my_tree.ipynb", "application/x-ipynb+json"],
]);

/** @param {Task} task @param {typeof FILES[number]} file */
async function save(task, [form, fileName, type]) {
  const own = { [task.name]: task.starter, ...codeIn(drafts) };
  const words = {
    heading: t("code.file.heading"),
    ours: t("code.file.ours"),
    tests: t("code.file.tests"),
    tasks: Object.fromEntries(NAMES.map((name) => [name, t(`code.exercise.${name}.task`)])),
  };
  download(fileName, await call("code.download", { own, words, form }), type);
}

/** Why the code in the editor would not outlast a reload. @param {{name: string}} props */
export function StorageWarning({ name }) {
  const unreadable = drafts.unreadable(name);
  if (!unreadable)
    return <Message kind="warning">{drafts.refusal() && t("code.not_kept")}</Message>;
  function replace() {
    const typed = drafts.get(name);
    download(`${name}-unreadable.json`, unreadable?.text ?? "", "application/json");
    drafts.forget(name);
    if (typed !== undefined) drafts.set(typed, name);
  }
  return (
    <Message kind="warning">
      {t("code.unreadable")}{" "}
      <Button small onClick={replace}>
        {t("code.replace_unreadable")}
      </Button>
    </Message>
  );
}

/** @param {{task: Task}} props */
export function Keeping({ task }) {
  const saving = useTask(save);
  const [isAsking, setAsking] = useState(false);
  function startAgain() {
    drafts.forget(task.name);
    passed.forget(task.name);
    setAsking(false);
  }
  return (
    <Fold compact title={t("code.keeping")}>
      <div class="stack">
        <p class="small muted">{t("code.keeping_about")}</p>
        <div class="row">
          {FILES.map((file) => (
            <Button key={file[0]} small icon="download" onClick={() => saving.run(task, file)}>
              {t(`code.download.${file[0]}`)}
            </Button>
          ))}
          <Button small icon="reset" onClick={() => setAsking(true)}>
            {t("code.start_again")}
          </Button>
        </div>
        <Message kind="error" notice={saving.error} />
      </div>
      <Dialog open={isAsking} title={t("code.start_again")} onClose={() => setAsking(false)}>
        <div class="stack">
          <p>{t("code.start_again_warning")}</p>
          <div class="row">
            <Button kind="primary" onClick={startAgain}>
              {t("code.discard")}
            </Button>
            <Button onClick={() => setAsking(false)}>{t("code.keep")}</Button>
          </div>
        </div>
      </Dialog>
    </Fold>
  );
}
