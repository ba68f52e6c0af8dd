import "./InputCard.css";
import { useRef } from "preact/hooks";
import { query } from "../../base/router.js";
import { t, word } from "../../locales/index.js";
import { Field } from "../../ui/Field.jsx";
import { Fold } from "../../ui/Fold.jsx";
import { Message } from "../../ui/Message.jsx";
import { Notices } from "../../ui/Notices.jsx";
import { isInterruption, RequestError } from "../../ui/RequestError.jsx";
import { Select } from "../../ui/Select.jsx";
import { Examples } from "./Examples.jsx";
import { EXTRAS, isLost, MODES, mode, text, type } from "./input.js";
import { switchMode } from "./resume.js";
import { CategorySwitches, TableChoices } from "./TableChoices.jsx";

/** @import { Reading } from "namulab/bridge/split" */

const MOST_NAMED = 6;

/** How the text was read, in a sentence or two. @param {Reading} reading */
function readingText({ cuts, rows, separator, is_numbered, kind, table }) {
  const { classes, name, groups, is_crowded } = cuts;
  const count = classes.length - MOST_NAMED;
  const named =
    count > 1 ? t("drawing.more_levels", { levels: classes.slice(0, MOST_NAMED), count }) : classes;
  const hasJoins = kind !== "category" && !is_crowded && groups.length < rows;
  return [
    t(`split.read.rows.${table?.count ? "counted" : (rows > 1 && separator) || "table"}`, {
      count: rows,
    }),
    classes.length
      ? t("split.read.classes", { count: classes.length, classes: named })
      : t("split.read.numbers"),
    t(`split.read.x.${is_numbered ? "numbered" : kind}`, { name }),
    ...(hasJoins ? [t("split.read.joined", { name })] : []),
    ...(groups[0].weights && !table ? [t("split.read.weighted")] : []),
  ].join(" ");
}

/** @param {{reading: Reading | null, error: import("../../engine/errors.js").Failure | null, retry: () => void}} props */
export function InputCard({ reading, error, retry }) {
  const main = mode.value;
  const extras = main === "labels" || main === "y" ? EXTRAS : [];
  const culprit = extras.find((key) => key === error?.values?.field) ?? main;

  /** @param {string} key */
  function mistakeIn(key) {
    if (isLost(key)) return t(key === "table" ? "split.table_not_in_link" : "split.not_in_link");
    return error && !isInterruption(error) && key === culprit && word(error);
  }

  /** @param {string} key */
  const field = (key) => (
    <Field
      key={key}
      label={t(`split.field.${key}.label`)}
      hint={t(`split.field.${key}.hint`)}
      error={mistakeIn(key)}
      value={
        key === "table" && "sample" in query.value ? (reading?.table?.sample_text ?? "") : text(key)
      }
      onChange={(value) => type(key, value)}
      multiline
      rows={key === "table" ? 6 : key === main ? 2 : 1}
    />
  );

  return (
    <section class="stack split-input no-print" aria-label={t("split.input")}>
      <Select
        label={t("split.input")}
        value={main}
        options={MODES.map((value) => ({ value, label: t(`split.mode.${value}`) }))}
        onChange={switchMode}
      />
      {field(main)}
      {isInterruption(error) && <RequestError error={error} retry={retry} />}
      {main === "table" && <TableChoices reading={reading} />}
      {reading && !error && (
        <>
          <Message>{readingText(reading)}</Message>
          <Notices notices={reading.notices} kind="warning" />
        </>
      )}
      {extras.length > 0 && (
        <Extras open={extras.some((key) => key in query.value)}>
          {extras.map(field)}
          {reading && !reading.is_numbered && <CategorySwitches reading={reading} />}
        </Extras>
      )}
      <Examples />
    </section>
  );
}

/** Opens when there is something in it, and does not shut while a box is being emptied. @param {{open: boolean, children: import("preact").ComponentChildren}} props */
function Extras({ open, children }) {
  const wasOpen = useRef(open);
  wasOpen.current ||= open;
  return (
    <Fold compact title={t("split.extras")} open={wasOpen.current}>
      <div class="stack">{children}</div>
    </Fold>
  );
}
