import { useEffect, useRef } from "preact/hooks";
import { href, query } from "../../base/router.js";
import { isSandboxStarting, stopSandbox } from "../../engine/sandbox.js";
import { EXERCISES } from "../../lessons/exercises.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Message } from "../../ui/Message.jsx";
import { Pending } from "../../ui/Pending.jsx";
import { Editor } from "./Editor.jsx";
import { Help, HelpButton } from "./Help.jsx";
import { Keeping, StorageWarning } from "./Keeping.jsx";
import { Faults, Pictures } from "./Pictures.jsx";
import { chosenDepth, TreeChoices, useRows } from "./TreeChoices.jsx";
import { useSandbox } from "./useSandbox.js";
import { Verdict } from "./Verdict.jsx";
import { Words } from "./Words.jsx";
import { drafts, NAMES, passed } from "./work.js";

/** @param {{name: string}} props */
function Onward({ name }) {
  const next = NAMES[NAMES.indexOf(name) + 1];
  const isDone = passed.get(name) !== undefined;
  if (!next && !isDone) return null;
  const { rows, depth } = query.value;
  return (
    <Button
      kind={isDone ? "plain" : "quiet"}
      icon="forward"
      href={next ? href("code", { exercise: next, rows, depth }) : href("tree")}
    >
      {t(!next ? "code.last" : isDone ? "code.next" : "code.skip")}
    </Button>
  );
}

/** @param {{task: import("namulab/bridge/code").Task}} props */
export function Exercise({ task }) {
  const { name } = task;
  const code = drafts.get(name) ?? task.starter;
  const { rows, error: tableError } = useRows(task.picture === "tree");
  const { engine, result, isRunning, run } = useSandbox(name, rows, chosenDepth());
  const report = result?.report;
  const raised = report?.raised ?? report?.failure?.raised;
  const isCurrent = result?.code === code;
  const isTests = task.picture === "faults";

  // On a phone the verdict is below the editor, and may be off the screen.
  const verdict = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => {
    if (result) verdict.current?.scrollIntoView({ block: "nearest" });
  }, [result]);

  const runDraft = () => isRunning || run(drafts.get(name) ?? task.starter);
  return (
    <div class="code-exercise presentable" data-whole data-running={isRunning || undefined}>
      <div class="code-work stack">
        <p class="code-task">
          <Words of={`code.exercise.${name}.task`} />{" "}
          <a href={href("learn", { lesson: EXERCISES[name] })}>{t("code.lesson")}</a>
        </p>
        <StorageWarning name={name} />
        <Editor
          code={code}
          failingLine={isCurrent && !isRunning && raised?.exercise === name ? raised.line : null}
          onChange={(typed) => drafts.set(typed, name)}
          onRun={runDraft}
        />
        <div class="code-actions row">
          <Button kind="primary" icon="play" onClick={runDraft}>
            {t(isRunning && isSandboxStarting.value ? "code.starting" : "code.run")}
          </Button>
          <HelpButton name={name} />
          <Onward name={name} />
          {isRunning && (
            <span class="code-stop">
              <Button icon="close" onClick={stopSandbox}>
                {t("code.stop")}
              </Button>
            </span>
          )}
        </div>
        <Help task={task} />
      </div>
      <div class="code-results stack">
        <div ref={verdict} class="code-verdict stack tight" aria-live="polite">
          {result && <Verdict result={result} name={name} isTests={isTests} />}
          {result && !isCurrent && <p class="small muted">{t("code.changed")}</p>}
        </div>
        <div class="stage stack tight">
          <Message kind="warning" notice={tableError ?? engine.error} />
          {isTests ? (
            <Faults faults={report?.faults ?? []} />
          ) : engine.picture ? (
            <Pictures name={name} own={report?.picture} engine={engine.picture} hasRun={!!result} />
          ) : (
            !engine.error && <Pending height={260} />
          )}
          {name === "weakest_link" && <p class="small muted">{t("code.after_pruning")}</p>}
          {task.picture === "tree" && <TreeChoices rows={rows} />}
        </div>
      </div>
      <div class="code-keeping">
        <Keeping task={task} />
      </div>
    </div>
  );
}
