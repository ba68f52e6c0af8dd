import "./WorkedCut.css";
import { rich, t } from "../../locales/words.js";
import { Formula } from "../../ui/Formula.jsx";
import { Term } from "../../ui/Term.jsx";
import { shownPlaces } from "../places.js";
import { WorkedNode } from "./WorkedNode.jsx";
import { Working } from "./Working.jsx";
import { unitOf } from "./words.js";

/** @import { ComponentChildren } from "preact" */

/**
 * @typedef {object} CutProps
 * @property {import("./tex.js").WorkedCut} cut
 * @property {readonly (string | number | boolean)[]} [classes]
 * @property {readonly string[]} [conditions] What each child's rows have in common.
 * @property {number} [places]
 * @property {ComponentChildren} [more] Further steps.
 */

/** @param {{name: string, note: ComponentChildren, children: ComponentChildren}} props */
export function Step({ name, note, children }) {
  return (
    <li>
      <div class="worked-step">
        <strong>{t(`worked.step.${name}`)}</strong>
        <span class="muted">{note}</span>
      </div>
      <div class="worked-body">{children}</div>
    </li>
  );
}

/** One cut's gain in four steps. It fits any width from a side panel up. @param {CutProps} props */
export function WorkedCut({ cut, classes, conditions, places = shownPlaces.value, more }) {
  const { parent, children } = cut;
  const unit = unitOf(parent);
  /** @param {number} index */
  const title = (index) => {
    if (children.length !== 2)
      return conditions?.[index] ?? t("worked.child", { number: index + 1 });
    const side = t(index ? "common.right" : "common.left");
    return conditions ? `${side}: ${conditions[index]}` : side;
  };
  const lacksClass = children.some(({ counts }) => counts.some(({ value }) => value === 0));
  const impurity = <Term id="impurity">{t("worked.impurity")}</Term>;
  return (
    <ol class="worked">
      <Step
        name="parent"
        note={rich(parent.answer ? `worked.why.${parent.criterion}` : "worked.why.parent", {
          impurity,
          formula: <Formula tex={`I = ${parent.definition}`} />,
        })}
      >
        <WorkedNode node={parent} classes={classes} places={places} />
      </Step>
      <Step
        name="children"
        note={t(lacksClass ? "worked.why.children_lacking" : "worked.why.children")}
      >
        {children.map((child, index) => (
          <WorkedNode
            key={title(index)}
            node={child}
            classes={classes}
            places={places}
            title={title(index)}
          />
        ))}
      </Step>
      <Step name="weighting" note={t("worked.why.weighting")}>
        <Working
          name={t("worked.child_impurity")}
          tex={cut.weighting}
          result={cut.child_impurity}
          places={places}
          unit={unit}
        />
      </Step>
      <Step name="gain" note={t("worked.why.gain")}>
        <Working
          name={t("common.gain")}
          tex={cut.subtraction}
          result={cut.gain}
          places={places}
          unit={unit}
          marked
        />
      </Step>
      {more}
    </ol>
  );
}
