import { useLayoutEffect, useState } from "preact/hooks";
import { labNames } from "../../../lab/state.js";
import { useLabRequest } from "../../../lab/useLabRequest.js";
import { t, word } from "../../../locales/index.js";
import { sampleNames } from "../../../locales/sampleNames.js";
import { Answered } from "../../../ui/Answered.jsx";
import { Field } from "../../../ui/Field.jsx";
import { Fold } from "../../../ui/Fold.jsx";
import { Message } from "../../../ui/Message.jsx";
import { Select } from "../../../ui/Select.jsx";
import { RowAnswer, RowPrediction } from "./RowAnswer.jsx";

/** @import { CellToType } from "namulab/bridge/predicting" */
/** @typedef {string | null} Typed "" is a gap, and null a category that the tree has never seen. */

/** @param {{model: string | undefined, onPath: (ends: string[] | null) => void}} props */
export function TypedRow({ model, onPath }) {
  const form = useLabRequest("predicting.form", { model });
  const [typed, setTyped] = useState(/** @type {Map<string, Typed>} */ (new Map()));
  // A saved model is the user's file, whatever the table in hand.
  const { own, shown } = model ? sampleNames() : labNames.value;
  /** @param {CellToType} cell */
  const textOf = ({ name, example, levels }) => {
    const text = typed.get(own(name));
    return text === undefined ? example : levels.length > 0 ? shown(text) : text;
  };
  const isCurrent = !form.busy && !form.error;
  const cells = isCurrent && form.data?.map((cell) => [cell.name, textOf(cell)]);
  const { data, error } = useLabRequest("predicting.row", cells ? { model, cells } : null);
  const ends = data && !error ? data.ends : null;
  useLayoutEffect(() => onPath(ends), [ends]);
  if (!form.data || form.error) return <Answered answer={form} />;

  const blamed = form.data.find(({ name }) => name === error?.values.column);
  const others = form.data.filter(({ asked }) => !asked);
  /** @param {CellToType[]} listed */
  const fields = (listed) => (
    <div class="typed-cells">
      {listed.map((cell) => (
        <CellField
          key={cell.name}
          cell={cell}
          value={textOf(cell)}
          error={error && cell === blamed ? word(error) : undefined}
          onChange={(value) => setTyped((old) => new Map(old).set(own(cell.name), value))}
        />
      ))}
    </div>
  );
  return (
    <section class="stack tight typed-row">
      <h3>{t("results.row.title")}</h3>
      {data && <RowPrediction answer={data} isStale={error !== null} />}
      <div class="columns results-columns">
        <div class="stack tight">
          <p class="small muted">{t("results.row.hint")}</p>
          {fields(form.data.filter(({ asked }) => asked))}
          {others.length > 0 && (
            <Fold compact title={t("results.row.unasked", { count: others.length })}>
              {fields(others)}
            </Fold>
          )}
          {!blamed && <Message kind="error" notice={error} />}
        </div>
        {data && <RowAnswer answer={data} />}
      </div>
    </section>
  );
}

/** @param {{cell: CellToType, value: Typed, error?: string, onChange: (value: Typed) => void}} props */
function CellField({ cell: { name, levels }, value, ...control }) {
  if (levels.length === 0) {
    return (
      <Field label={name} value={value ?? ""} placeholder={t("common.missing")} {...control} />
    );
  }
  // Select tells its options apart by their text, which a level called "null" would share.
  const values = [...levels, "", null];
  const labels = [...levels, t("results.row.gap"), t("results.row.new_level")];
  const chosen = values.indexOf(value);
  return (
    <Select
      label={name}
      value={chosen < 0 ? levels.length + 1 : chosen}
      options={labels.map((label, index) => ({ value: index, label }))}
      error={control.error}
      onChange={(index) => control.onChange(values[index])}
    />
  );
}
