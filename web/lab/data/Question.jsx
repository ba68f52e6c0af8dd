/** What is asked of a table that has just been opened. The likely answers are already chosen. */
import "./Question.css";
import { useState } from "preact/hooks";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { ClassMark } from "../../ui/ClassMark.jsx";
import { Field } from "../../ui/Field.jsx";
import { Fold } from "../../ui/Fold.jsx";
import { Segmented } from "../../ui/Segmented.jsx";
import { Select } from "../../ui/Select.jsx";
import { Doubts, Problem } from "./Doubts.jsx";
import { optionsOf, planInView } from "./PlanFields.jsx";
import { choiceFor, setClassNames, setFeatures, setRole } from "./work.js";

/** @import { Column, TableProps } from "./work.js" */

const MOST_CLASSES_NAMED = 12;

/** The target and the features, with whatever is in doubt. @param {TableProps} props */
export function Question(props) {
  return (
    <div class="data-question stack">
      <Choices {...props} />
      <Problem work={props.work} problem={props.table.problem} />
      <Doubts {...props} />
    </div>
  );
}

/** @param {TableProps} props */
export function Choices(props) {
  const { work, table } = props;
  const plan = planInView(props);
  const target = table.columns.find(({ name }) => name === plan.target);
  return (
    <>
      <div class="data-answer">
        <Select
          label={t("data.ask.target")}
          value={plan.target}
          options={table.columns.map(({ name }) => ({ value: name, label: name }))}
          onChange={(name) => name && setRole(work, table, name, "target")}
          hint={target?.examples.length ? t("data.ask.such_as", { cells: target.examples }) : null}
        />
        {table.may_be_classes && (
          <Segmented
            label={t("data.ask.task")}
            value={plan.task}
            options={optionsOf("ask.as", ["classification", "regression"])}
            onChange={(task) => work.update({ plan: { task } })}
            hint={t(`data.ask.as_hint.${plan.task}`)}
          />
        )}
      </div>
      {table.labels.length > 0 && table.labels.length <= MOST_CLASSES_NAMED && (
        <ClassNames key={JSON.stringify([table.plan.target, table.labels])} {...props} />
      )}
      <Features {...props} />
    </>
  );
}

/** Codes such as 0 and 1 want names, and words seldom do. @param {TableProps} props */
function ClassNames({ work, table }) {
  const { labels } = table;
  const [typed, setTyped] = useState(() =>
    labels.map((label) => choiceFor(work.plan.class_names, label) ?? ""),
  );
  const [startsOpen] = useState(typed.some(Boolean) || labels.every((label) => label.length < 2));
  /** @param {string[]} names */
  const repeated = (names) =>
    names
      .map((name, at) => name.trim() || labels[at])
      .find((name, at, all) => all.indexOf(name) < at);

  /** @param {string[]} names */
  function change(names) {
    setTyped(names);
    if (!repeated(names)) setClassNames(work, labels, names);
  }

  return (
    <Fold compact open={startsOpen} title={t("data.ask.names")}>
      <div class="data-class-names">
        {labels.map((label, at) => (
          <Field
            key={label}
            label={<ClassMark index={at} label={t("data.ask.name_of", { label })} />}
            value={typed[at]}
            placeholder={label}
            error={typed[at].trim() === repeated(typed) && t("data.ask.name_taken")}
            onChange={(name) => change(typed.with(at, name))}
          />
        ))}
      </div>
      <p class="small muted">{t("data.ask.names_hint")}</p>
    </Fold>
  );
}

/** @param {TableProps} props */
function Features({ work, table }) {
  const columns = table.columns.filter(({ role }) => role === "feature" || role === "ignored");
  /** @param {Column} column */
  const isUsed = ({ name, left_out }) =>
    (choiceFor(work.plan.roles, name) ?? (left_out ? "ignored" : "feature")) === "feature";
  const counts = { used: columns.filter(isUsed).length, total: columns.length };
  return (
    <fieldset class="data-features">
      <legend class="field-label">{t("data.ask.features", counts)}</legend>
      <div class="row data-all">
        <Button small onClick={() => setFeatures(work, columns, true)}>
          {t("data.ask.all")}
        </Button>
        <Button small onClick={() => setFeatures(work, columns, false)}>
          {t("data.ask.none")}
        </Button>
      </div>
      <div class="data-checks">
        {columns.map((column) => (
          <label key={column.name}>
            <input
              type="checkbox"
              class="tick"
              checked={isUsed(column)}
              onChange={({ currentTarget }) => setFeatures(work, [column], currentTarget.checked)}
            />
            <span>
              {column.name}{" "}
              {column.left_out && <small>{t(`data.ask.why_not.${column.left_out}`)}</small>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
