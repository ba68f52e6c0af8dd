import "./LabPanels.css";
import { query, setQuery } from "../base/router.js";
import { t } from "../locales/index.js";
import { Fold } from "../ui/Fold.jsx";

/** @import { ComponentChildren } from "preact" */

/**
 * @typedef {{name: string, title: string, note?: ComponentChildren, content: ComponentChildren}} Part
 *
 * @typedef {object} Group One of a learner's questions, and the parts that answer it.
 * @property {string} name
 * @property {string} title
 * @property {Part[]} parts Folds. The first is unfolded when the group is chosen.
 */

/** The groups and parts that the address lists in `open=`. */
export const openNames = () => query.value.open?.split(",") ?? [];

/** @param {string[]} names */
export function setOpenNames(names) {
  setQuery({ open: [...new Set(names)].join() || null }, { replace: true });
}

/** @param {Group} group */
function isShown({ name, parts }) {
  return openNames().some((open) => open === name || parts.some((part) => part.name === open));
}

/** @param {{group: Group}} props */
function Parts({ group }) {
  /** @param {string} name @param {boolean} isOpen */
  function toggle(name, isOpen) {
    const others = openNames().filter((other) => other !== name);
    // The group stays in view when its last part is folded.
    setOpenNames([...others, isOpen ? name : group.name]);
  }
  return (
    <section class="lab-group" aria-label={group.title}>
      {group.parts.map(({ name, title, note, content }) => (
        <div key={name} data-part={name}>
          <Fold
            compact
            title={title}
            note={note}
            open={openNames().includes(name)}
            onToggle={(isOpen) => toggle(name, isOpen)}
          >
            {content}
          </Fold>
        </div>
      ))}
    </section>
  );
}

/**
 * What stands beside a lab page's picture: a button for each question, and the chosen one's answers.
 * A link may name the parts of several groups, and then shows them all.
 * @param {{groups: Group[], children?: ComponentChildren}} props `children` are shown while none is chosen.
 */
export function LabPanels({ groups, children }) {
  const shown = groups.filter(isShown);
  return (
    <div class="card lab-panels">
      <fieldset class="lab-questions no-print" aria-label={t("lab.questions")}>
        {groups.map((group) => (
          <button
            key={group.name}
            type="button"
            data-group={group.name}
            aria-expanded={shown.includes(group)}
            onClick={() => {
              const isAlone = shown.length === 1 && shown[0] === group;
              setOpenNames(isAlone ? [] : [group.parts[0].name]);
            }}
          >
            {group.title}
          </button>
        ))}
      </fieldset>
      {shown.map((group) => (
        <Parts key={group.name} group={group} />
      ))}
      {shown.length === 0 && children && <div class="lab-intro stack">{children}</div>}
    </div>
  );
}
