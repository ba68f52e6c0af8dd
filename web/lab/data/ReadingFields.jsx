import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { NumberField } from "../../ui/NumberField.jsx";
import { Select } from "../../ui/Select.jsx";
import { Switch } from "../../ui/Switch.jsx";
import { setLayout } from "./work.js";

/** @import { Description, Work } from "./work.js" */
/** @typedef {Pick<Description, "reading" | "sheets"> | null} Read Null if the file cannot be read. */
/** @typedef {"encoding" | "separator" | "header" | "decimal" | "date_order" | "dash"} Guess */
/** @typedef {keyof typeof SWITCHES} SwitchName */
/** @typedef {Guess | SwitchName | "sheet"} OptionName */

/** Each guess's values, by the key of their wording. @type {Record<Guess, Record<string, string | boolean>>} */
const GUESSES = {
  encoding: { utf_8: "utf_8", utf_16: "utf_16", cp949: "cp949", cp1252: "cp1252" },
  separator: { comma: ",", semicolon: ";", tab: "\t", bar: "|", spaces: " " },
  header: { names: true, data: false },
  decimal: { point: ".", comma: "," },
  date_order: { ymd: "ymd", dmy: "dmy", mdy: "mdy" },
  dash: { gap: "gap", zero: "zero" },
};
const RENAMES_COLUMNS = ["encoding", "separator", "header", "skip_units"];
/** How each starts. */
const SWITCHES = { merge_labels: true, merge_codes: false, gaps_in_text: true, skip_units: true };

/** Every assumption made in reading, and a way to overrule it. @param {{work: Work, table: Read}} props */
export function ReadingFields({ work, table }) {
  const others = table?.sheets.length ? ["encoding", "separator"] : ["sheet"];
  const guesses = ["sheet", ...Object.keys(GUESSES)].filter((name) => !others.includes(name));
  const fields = (/** @type {string[]} */ names) =>
    /** @type {OptionName[]} */ (names).map((name) => (
      <ReadingField key={name} name={name} work={work} table={table} />
    ));
  const corrections = work.reading.corrections ?? [];
  return (
    <div class="stack">
      {work.source.file && (
        <div class="data-reading">
          {fields(guesses)}
          <LineField name="first_line" work={work} table={table} />
          <LineField name="last_line" work={work} table={table} />
        </div>
      )}
      {fields(Object.keys(SWITCHES))}
      {corrections.length > 0 && (
        <div class="row small">
          {t("data.corrected", { cells: corrections.map(([, from, to]) => `${from} → ${to}`) })}
          <Button small onClick={() => work.update({ reading: { corrections: undefined } })}>
            {t("data.undo")}
          </Button>
        </div>
      )}
    </div>
  );
}

/** @param {Work} work @param {OptionName} name @param {unknown} value */
function choose(work, name, value) {
  if (RENAMES_COLUMNS.includes(name)) setLayout(work, { [name]: value });
  else work.update({ reading: { [name]: value } });
}

/** @param {OptionName} name @returns {name is SwitchName} */
const isSwitch = (name) => Object.hasOwn(SWITCHES, name);

/** @param {{name: OptionName, work: Work, table: Read}} props */
export function ReadingField({ name, work, table }) {
  const label = t(`data.reading.${name}`);
  if (isSwitch(name)) {
    return (
      <Switch
        label={label}
        checked={work.reading[name] ?? SWITCHES[name]}
        onChange={(on) => choose(work, name, on === SWITCHES[name] ? undefined : on)}
      />
    );
  }
  if (name !== "sheet") return <GuessField name={name} work={work} table={table} />;
  return (
    <Select
      label={label}
      value={work.reading.sheet ?? table?.reading.sheet}
      options={(table?.sheets ?? []).map((value) => ({ value, label: value }))}
      onChange={(sheet) => setLayout(work, { sheet, first_line: undefined, last_line: undefined })}
    />
  );
}

/** @param {{name: Guess, work: Work, table: Read}} props */
function GuessField({ name, work, table }) {
  const options = Object.entries(GUESSES[name]).map(([key, value]) => ({
    value,
    label: t(`data.${name}.${key}`),
  }));
  const chosen = work.reading[name] ?? undefined;
  const assumed =
    chosen === undefined && options.find(({ value }) => value === table?.reading[name]);
  const automatic = assumed ? t("data.assumed", assumed) : t("data.automatic");
  return (
    <Select
      label={t(`data.reading.${name}`)}
      value={chosen}
      options={[{ value: undefined, label: automatic }, ...options]}
      onChange={(value) => choose(work, name, value)}
    />
  );
}

/** @param {{name: "first_line" | "last_line", work: Work, table: Read}} props */
function LineField({ name, work, table }) {
  return (
    <NumberField
      optional
      integer
      min={1}
      label={t(`data.reading.${name}`)}
      value={work.reading[name]}
      placeholder={table ? t("data.assumed", { label: table.reading[name] }) : t("data.automatic")}
      onChange={(line) =>
        name === "first_line"
          ? setLayout(work, { first_line: line ?? undefined })
          : work.update({ reading: { last_line: line ?? undefined } }, { replace: true })
      }
    />
  );
}
