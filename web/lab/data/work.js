/** A table being worked on, which is the lab's own or a refused one under review, and its changes. */

/**
 * @typedef {import("../../engine/errors.js").Failure} Failure
 * @typedef {"number" | "date" | "category"} Kind
 * @typedef {"feature" | "target" | "weight" | "group" | "time" | "holdout" | "ignored"} Role
 * @typedef {{cell: string, line: number, rows: number}} Stray
 *
 * @typedef {object} Column
 * @property {string} name
 * @property {Kind} kind
 * @property {Role} role
 * @property {number} gaps
 * @property {number} levels
 * @property {string | null} left_out
 * @property {string[]} examples
 * @property {Stray[]} strays
 *
 * @typedef {object} Plan
 * @property {string} target
 * @property {"classification" | "regression"} task
 * @property {"none" | "log" | "above"} transform
 * @property {number | null} threshold
 * @property {Record<string, Role>} roles
 * @property {"sets" | "one_hot" | "codes"} categories
 * @property {boolean | null} train_on_all
 * @property {number} validation_share
 * @property {string | null} validation_label
 * @property {number} seed
 *
 * @typedef {object} Reading
 * @property {string | null} encoding
 * @property {string | null} separator
 * @property {string | null} sheet
 * @property {number | null} first_line
 * @property {number | null} last_line
 * @property {boolean | null} header
 * @property {string | null} decimal
 * @property {string | null} date_order
 * @property {Record<string, Kind>} kinds
 * @property {string[][]} corrections
 * @property {boolean} skip_units
 * @property {boolean} merge_labels
 * @property {boolean} gaps_in_text
 *
 * @typedef {object} Description The reply to table.describe: all choices as Python settled them.
 * @property {number} rows
 * @property {Column[]} columns
 * @property {Reading} reading
 * @property {string[]} sheets
 * @property {Plan} plan
 * @property {{train: number, validation: number, test: number} | null} parts
 * @property {number} n_classes
 * @property {string[]} marker_labels
 * @property {boolean} editable
 * @property {Failure[]} notices
 * @property {Failure | null} problem
 *
 * @typedef {{source: import("../address.js").Source, reading: Partial<Reading>, plan: Partial<Plan>}} Chosen
 *   Only what the user has chosen.
 * @typedef {{reading?: Partial<Reading>, plan?: Partial<Plan>, picks?: []}} Change
 * @typedef {Chosen & {update: (change: Change, options?: {replace?: boolean}) => void}} Work
 */

import { useLayoutEffect } from "preact/hooks";
import { working } from "../../engine/client.js";
import { isInterruption } from "../../ui/RequestError.jsx";
import { lab, labNames, updateLab } from "../state.js";
import { useLabRequest } from "../useLabRequest.js";

const ROLES_OF_ONE = ["weight", "group", "time", "holdout"];
const OF_THE_TARGET = { task: undefined, transform: undefined, threshold: undefined };

/** @returns {Work} */
export function labWork() {
  const { source, reading, plan } = labNames.value.shown(lab.value);
  return { source, reading, plan, update: updateLab };
}

/** The settings are left out, so that moving a slider asks nothing again. @param {Chosen} work */
export function specOf({ source, reading, plan }) {
  return { source, reading, plan };
}

/** @param {Chosen} work @returns {import("../../engine/useRequest.js").Answer<Description>} */
export function useDescription(work) {
  /** @type {import("../../engine/useRequest.js").Answer<Description>} */
  // @ts-expect-error The type written here differs from Python's.
  const answer = useLabRequest("table.describe", { lab: specOf(work) });
  // Cancel stops every waiting request. This one has no button of its own, so it resumes with the next.
  const resumes = isInterruption(answer.error) && working.value;
  useLayoutEffect(() => {
    if (resumes) answer.retry();
  }, [resumes]);
  return answer;
}

/** A lookup by column name, safe for a column called "constructor". @template T @param {Record<string, T> | undefined} choices @param {string} name */
export function choiceFor(choices, name) {
  return choices && Object.hasOwn(choices, name) ? choices[name] : undefined;
}

/** @param {Work} work @param {Description} table @param {string} name @param {Role} role */
export function setRole(work, table, name, role) {
  const others = Object.entries(work.plan.roles ?? {}).filter(
    ([column, held]) =>
      column !== name &&
      table.columns.some((each) => each.name === column) &&
      !(held === role && ROLES_OF_ONE.includes(role)),
  );
  if (role === "target") {
    work.update({ plan: { ...OF_THE_TARGET, target: name, roles: Object.fromEntries(others) } });
  } else {
    const marking = role === "holdout" && { train_on_all: undefined, validation_label: undefined };
    work.update({ plan: { ...marking, roles: Object.fromEntries([...others, [name, role]]) } });
  }
}

/** @param {Work} work @param {string} name @param {Kind} kind @param {boolean} [isTarget] */
export function setKind(work, name, kind, isTarget) {
  const kinds = { ...work.reading.kinds, [name]: kind };
  work.update({ reading: { kinds }, plan: isTarget ? OF_THE_TARGET : {} });
}

/** A change that may give other columns, so choices made by column name are dropped. @param {Work} work @param {Partial<Reading>} change */
export function setLayout(work, change) {
  work.update({
    reading: { kinds: undefined, corrections: undefined, ...change },
    plan: { ...OF_THE_TARGET, target: undefined, roles: undefined },
    picks: [],
  });
}
