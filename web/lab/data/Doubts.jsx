/** What the reading of a table assumed or could not settle, with the ways to change it. */
import { useState } from "preact/hooks";
import { t, word } from "../../locales/index.js";
import { Message } from "../../ui/Message.jsx";
import { ReadingField } from "./ReadingFields.jsx";
import { isAboutStrays, StrayChoice } from "./StrayChoice.jsx";

/** @import { Failure, TableProps, Work } from "./work.js" */
/** @import { OptionName } from "./ReadingFields.jsx" */

const COLUMNS_NAMED = 8;
/** These stand beside the column or the choice that they are about. */
const SAID_ELSEWHERE = /^(left_out_|maybe_classes)/;

/** By option, the notices that it overrules. @type {[OptionName, RegExp][]} */
const OVERRULED_BY = [
  ["sheet", /^sheet_chosen/],
  ["encoding", /^encoding_guessed/],
  ["header", /^(no_header|numbers_as_names)/],
  ["decimal", /^number_guessed/],
  ["date_order", /^date_guessed/],
  ["dash", /^dash_as_/],
  ["skip_units", /^(units_skipped|total_skipped|header_joined)/],
  ["merge_labels", /^labels_merged/],
  ["merge_codes", /^case_kept/],
  ["gaps_in_text", /^gap_words_in_text/],
];

/** Why no tree can be grown yet. @param {{work: Work, problem?: Failure | null}} props */
export function Problem({ work, problem }) {
  if (!problem) return null;
  return (
    <Message kind={isAboutStrays(problem) ? "warning" : "error"} notice={problem}>
      {isAboutStrays(problem) && <StrayChoice work={work} problem={problem} />}
    </Message>
  );
}

/** @param {TableProps["table"]} table */
export function doubtsIn({ notices, problem }) {
  return notices.filter(
    (notice) => !SAID_ELSEWHERE.test(notice.code) && !(problem && word(notice) === word(problem)),
  );
}

/** @param {Failure[]} notices */
function columnsOf(notices) {
  const names = notices.slice(0, COLUMNS_NAMED).map(({ values }) => `“${values.column}”`);
  return notices.length > COLUMNS_NAMED ? [...names, "…"] : names;
}

/** A notice that many columns share is worded once. @param {{notices: Failure[]}} props */
export function Notes({ notices }) {
  if (notices.length === 0) return null;
  const keyOf = (/** @type {Failure} */ each) => (each.values.column ? each.code : word(each));
  const groups = [...new Set(notices.map(keyOf))].map((key) =>
    notices.filter((notice) => keyOf(notice) === key),
  );
  return (
    <Message>
      <ul class="data-notes">
        {groups.map(([first, ...rest]) => (
          <li key={keyOf(first)}>
            {word(first)} {rest.length > 0 && t("data.likewise", { columns: columnsOf(rest) })}
          </li>
        ))}
      </ul>
    </Message>
  );
}

/** An option stays once its notice has gone, so that the choice can be undone. @param {TableProps} props */
export function Doubts({ work, table }) {
  const notices = doubtsIn(table);
  const [offered] = useState(() => /** @type {Set<OptionName>} */ (new Set()));
  for (const [name, codes] of OVERRULED_BY) {
    if (notices.some(({ code }) => codes.test(code))) offered.add(name);
  }
  if (notices.length === 0 && offered.size === 0) return null;
  return (
    <div class="stack tight">
      <p class="field-label">{t("data.ask.check")}</p>
      <Notes notices={notices} />
      {offered.size > 0 && (
        <div class="data-reading">
          {[...offered].map((name) => (
            <ReadingField key={name} name={name} work={work} table={table} />
          ))}
        </div>
      )}
    </div>
  );
}
