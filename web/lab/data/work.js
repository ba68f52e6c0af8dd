/** A table being worked on, which is the lab's own or a refused one under review, and its changes. */

/**
 * @typedef {import("../../engine/errors.js").Failure} Failure
 * @typedef {import("namulab/bridge/table").Description} Description All choices as Python settled them.
 * @typedef {Description["columns"][number]} Column
 * @typedef {Column["kind"]} Kind
 * @typedef {Column["role"]} Role
 * @typedef {Partial<Description["reading"]>} Reading
 * @typedef {Partial<Description["plan"]>} Plan
 *
 * @typedef {{source: import("../address.js").Source, reading: Reading, plan: Plan}} Chosen
 *   Only what the user has chosen.
 * @typedef {{reading?: Reading, plan?: Plan, settings?: import("../address.js").Settings, picks?: []}} Change
 * @typedef {Chosen & {update: (change: Change, options?: {replace?: boolean}) => void}} Work
 * @typedef {{work: Work, table: Description}} TableProps
 */

import { useLayoutEffect } from "preact/hooks";
import { working } from "../../engine/client.js";
import { isInterruption } from "../../ui/RequestError.jsx";
import { isRecord } from "../../work/keeper.js";
import { lab, labNames, updateLab } from "../state.js";
import { useLabRequest } from "../useLabRequest.js";

const ROLES_OF_ONE = ["weight", "group", "time", "holdout"];
const OF_THE_TARGET = {
  task: undefined,
  transform: undefined,
  threshold: undefined,
  class_names: undefined,
};

/** @returns {Work} */
export function labWork() {
  const { source, reading, plan } = labNames.value.shown(lab.value);
  return { source, reading, plan, update: updateLab };
}

/** The settings are left out, so that moving a slider asks nothing again. @param {Chosen} work */
export function specOf({ source, reading, plan }) {
  return { source, reading, plan };
}

/** @param {Chosen} work */
export function useDescription(work) {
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

/** Only what differs from the table's own suggestion is kept, so links stay short.
 * @param {Work} work @param {Column[]} columns @param {boolean} areUsed */
export function setFeatures(work, columns, areUsed) {
  const roles = new Map(Object.entries(work.plan.roles ?? {}));
  for (const { name, left_out } of columns) {
    if (areUsed === !left_out) roles.delete(name);
    else roles.set(name, areUsed ? "feature" : "ignored");
  }
  work.update({ plan: { roles: Object.fromEntries(roles) } }, { replace: true });
}

/** Class weights go by the names that are shown, so they follow. @param {Work} work @param {string[]} labels @param {string[]} names */
export function setClassNames(work, labels, names) {
  const given = labels.map((label, at) => [label, names[at].trim()]);
  const class_names = Object.fromEntries(given.filter(([, name]) => name));
  const weights = labNames.value.shown(lab.peek().settings).class_weight;
  const newNames = new Map(
    given.map(([label, name]) => [choiceFor(work.plan.class_names, label) ?? label, name || label]),
  );
  const renamed = (/** @type {Record<string, number>} */ old) =>
    Object.fromEntries(
      Object.entries(old).map(([name, each]) => [newNames.get(name) ?? name, each]),
    );
  const settings = isRecord(weights) ? { class_weight: renamed(weights) } : {};
  work.update({ plan: { class_names }, settings }, { replace: true });
}

/** @param {Work} work @param {string} name @param {Kind} kind @param {boolean} [isTarget] */
export function setKind(work, name, kind, isTarget) {
  const kinds = { ...work.reading.kinds, [name]: kind };
  work.update({ reading: { kinds }, plan: isTarget ? OF_THE_TARGET : {} });
}

/** A change that may give other columns, so choices made by column name are dropped. @param {Work} work @param {Reading} change */
export function setLayout(work, change) {
  work.update({
    reading: { kinds: undefined, corrections: undefined, ...change },
    plan: { ...OF_THE_TARGET, target: undefined, roles: undefined },
    picks: [],
  });
}
