/** Choosing a table, a task and a method, beside the sheet that they give. */
import { useEffect, useState } from "preact/hooks";
import { useRequest } from "../../engine/useRequest.js";
import { language, t } from "../../locales/index.js";
import { Answered } from "../../ui/Answered.jsx";
import { Button } from "../../ui/Button.jsx";
import { Field } from "../../ui/Field.jsx";
import { Select } from "../../ui/Select.jsx";
import { Switch } from "../../ui/Switch.jsx";
import { isText, keeper } from "../../work/keeper.js";
import { randomSeed } from "../quiz/paper.js";
import { Sharing } from "../quiz/Sharing.jsx";
import { Paper } from "../worksheet/Paper.jsx";

const SAMPLES = ["play-tennis", "contact-lenses", "six-points"];
const TASKS = ["root", "grow", "prune", "predict"];
const METHODS = ["cart", "cart_entropy", "id3", "c45", "chaid"];

/** `own` stays while another table is tried. */
const FIRST_DRAFT = {
  source: "made_up",
  own: "",
  target: "",
  seed: String(randomSeed()),
  task: "root",
  method: "cart",
  depth: "2",
  isOwn: false,
  isEmbedded: false,
};

const drafts = keeper({
  kind: "typed",
  part: "worksheet",
  /** @param {typeof FIRST_DRAFT} kept */
  isWhole: ({ source, own, target, seed, task, method, depth }) =>
    [source, own, target, seed, task, method, depth].every(isText),
});

const draft = () => drafts.get() ?? FIRST_DRAFT;

/** @param {Partial<typeof FIRST_DRAFT>} patch */
const change = (patch) => drafts.set({ ...draft(), ...patch });

/** The link carries the table itself, a sample's too, so it never depends on the site's samples. */
function useLink() {
  const { source, own, target, seed, task, method, depth } = draft();
  const isSample = SAMPLES.includes(source);
  const { data, busy } = useRequest(
    "worksheet.sample",
    isSample ? { source: { sample: source } } : null,
  );
  const table = isSample ? !busy && data : source === "own" && own.trim();
  if (source !== "made_up" && !table) return null;
  return {
    task,
    ...(method === "cart_entropy" ? { method: "cart", criterion: "entropy" } : { method }),
    ...(task !== "root" && { depth }),
    seed,
    ...(source === "own" && target.trim() && { target: target.trim() }),
    ...(table && { table }),
  };
}

function TableFields() {
  const { source, own, target } = draft();
  const options = [
    { value: "made_up", label: t("teach.source.made_up") },
    { value: "own", label: t("teach.source.own") },
    ...SAMPLES.map((value) => ({ value, label: t(`samples.${value}.title`) })),
  ];
  return (
    <>
      <div class="row">
        <Select
          label={t("data.table")}
          value={source}
          options={options}
          onChange={(chosen) => change({ source: chosen })}
        />
        {source === "made_up" && (
          <Button icon="shuffle" onClick={() => change({ seed: String(randomSeed()) })}>
            {t("teach.another_table")}
          </Button>
        )}
      </div>
      {source === "own" && (
        <>
          <Field
            multiline
            rows={7}
            label={t("data.paste_label")}
            hint={t("teach.own_table_hint")}
            placeholder={t("data.paste_example")}
            value={own}
            onChange={(typed) => change({ own: typed })}
          />
          <Field
            label={t("data.ask.target")}
            placeholder={t("teach.last_column")}
            value={target}
            onChange={(typed) => change({ target: typed })}
          />
        </>
      )}
    </>
  );
}

export function WorksheetMaker() {
  // The first table's number is kept too, since its link may be handed out as it is.
  useEffect(() => change({}), []);
  const [isKey, setIsKey] = useState(false);
  const { source, task, method, depth } = draft();
  const link = useLink();
  const answer = useRequest("worksheet.sheet", link && { link, language: language.value });
  const sheet = link && !answer.error && answer.data;
  /** @param {string} group @param {string[]} values */
  const optionsOf = (group, values) =>
    values.map((value) => ({ value, label: t(`${group}.${value}`) }));
  return (
    <>
      <div class="stack">
        <TableFields />
        <div class="row">
          <Select
            label={t("teach.task")}
            value={task}
            options={optionsOf("worksheet.title", TASKS)}
            onChange={(chosen) => change({ task: chosen })}
          />
          <Select
            label={t("teach.method")}
            value={method}
            options={optionsOf("teach.methods", METHODS)}
            onChange={(chosen) => change({ method: chosen })}
          />
          {task !== "root" && (
            <Select
              label={t("teach.depth")}
              value={depth}
              options={["1", "2", "3"].map((value) => ({ value, label: value }))}
              onChange={(chosen) => change({ depth: chosen })}
            />
          )}
        </div>
        <Sharing
          {...draft()}
          page="worksheet"
          paper={sheet ? link : null}
          ownHint={t(source === "made_up" ? "teach.own_table" : "teach.own_rows")}
          onChange={change}
        />
      </div>
      <div class="stack tight">
        {sheet && (
          <>
            <Switch label={t("teach.show_key")} checked={isKey} onChange={setIsKey} />
            <Paper link={link} sheet={sheet} isKey={isKey} />
          </>
        )}
        {!sheet &&
          (link ? (
            <Answered answer={answer} height={480} />
          ) : (
            source === "own" && <p class="muted">{t("teach.no_table")}</p>
          ))}
      </div>
    </>
  );
}
