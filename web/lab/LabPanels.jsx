import "../ui/Tabs.css";
import "./LabPanels.css";
import { query, setQuery } from "../base/router.js";
import { t } from "../locales/index.js";

/** @import { ComponentChildren } from "preact" */

/**
 * @typedef {{name: string, title: string, note?: ComponentChildren, content: ComponentChildren}} Part
 *
 * @typedef {object} Group One of a learner's questions, and the parts that answer it.
 * @property {string} name
 * @property {string} title
 * @property {Part[]} parts The first is shown when the group is chosen.
 */

// The same width as in LabLayout.css.
const beside = matchMedia("(min-width: 72rem)");

/** The parts that the address lists in `open=`. */
export const openNames = () => query.value.open?.split(",") ?? [];

/** @param {string[]} names */
export function setOpenNames(names) {
  setQuery({ open: [...new Set(names)].join() || null }, { replace: true });
}

/** @param {Part} part */
const isOpen = ({ name }) => openNames().includes(name);

/** @param {{group: Group, hasTitles: boolean}} props */
function Parts({ group: { title, parts }, hasTitles }) {
  return (
    <div class="lab-group">
      {parts.length > 1 && (
        <fieldset class="tab-list lab-parts no-print" aria-label={title}>
          {parts.map((part) => (
            <button
              key={part.name}
              type="button"
              aria-expanded={isOpen(part)}
              onClick={() => setOpenNames([part.name])}
            >
              {part.title}
            </button>
          ))}
        </fieldset>
      )}
      {parts.filter(isOpen).map((part) => (
        <section key={part.name} class="presentable" data-part={part.name} aria-label={part.title}>
          <p class={hasTitles ? "lab-part-title" : "lab-part-title print-only"}>{part.title}</p>
          {part.note && <p class="lab-part-note muted">{part.note}</p>}
          {part.content}
        </section>
      ))}
    </div>
  );
}

/**
 * What stands beside a lab page's picture: a button for each question, and the chosen one's parts,
 * one at a time. A link may name several parts, and then shows them all.
 * @param {{groups: Group[], children?: ComponentChildren}} props `children` are shown while none is chosen.
 */
export function LabPanels({ groups, children }) {
  const shown = groups.filter(({ parts }) => parts.some(isOpen));
  const hasSeveral = shown.flatMap(({ parts }) => parts.filter(isOpen)).length > 1;
  return (
    <div class="card lab-panels">
      <fieldset class="lab-questions no-print" aria-label={t("lab.questions")}>
        {groups.map((group) => (
          <button
            key={group.name}
            type="button"
            class="lab-question"
            data-group={group.name}
            aria-expanded={shown.includes(group)}
            onClick={({ currentTarget }) => {
              // Under the picture, what the button opens would be below the screen's edge.
              if (!beside.matches) requestAnimationFrame(() => currentTarget.scrollIntoView());
              const isAlone = shown.length === 1 && shown[0] === group;
              setOpenNames(isAlone ? [] : [group.parts[0].name]);
            }}
          >
            {group.title}
          </button>
        ))}
      </fieldset>
      {shown.map((group) => (
        <Parts key={group.name} group={group} hasTitles={hasSeveral} />
      ))}
      {shown.length === 0 && children && <div class="lab-intro presentable stack">{children}</div>}
    </div>
  );
}
