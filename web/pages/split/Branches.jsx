import "./Branches.css";
import { fixed } from "../../base/format.js";
import { CountBar } from "../../charts/CountBar.jsx";
import { ClassLegend } from "../../charts/Legend.jsx";
import { meanText } from "../../charts/tree/words.js";
import { ClassCounts } from "../../charts/worked/ClassCounts.jsx";
import * as tex from "../../charts/worked/tex.js";
import { Step, WorkedCut } from "../../charts/worked/WorkedCut.jsx";
import { Working } from "../../charts/worked/Working.jsx";
import { impurityName, unitOf } from "../../charts/worked/words.js";
import { t, word } from "../../locales/index.js";
import { Fold } from "../../ui/Fold.jsx";
import { useWidth } from "../../ui/useWidth.js";

/**
 * @typedef {object} ManyWayColumn
 * @property {number} feature
 * @property {string} name
 * @property {{level: number | null, label: string | null}[]} branches
 * @property {tex.WorkedCut} worked
 * @property {tex.WorkedNode} sizes
 * @property {number} gain
 * @property {number} gain_ratio
 * @property {import("../../charts/tree/types.js").Condition[]} binary
 * @property {number} binary_gain
 */

const NARROWEST_BRANCH = { counts: 100, mean: 130 };

/** @param {string} name @param {string | null} label */
export function branchText(name, label) {
  return word({
    code: label === null ? "rule_missing" : "rule_level",
    values: { name, levels: label },
  });
}

/** From the gain to the gain ratio. @param {{column: ManyWayColumn, places: number}} props */
function RatioSteps({ column: { worked, sizes, gain_ratio }, places }) {
  return (
    <>
      <Step name="sizes" note={t("worked.why.sizes")}>
        <Working
          name={t("split.many_way.information")}
          tex={tex.impurity(sizes, places)}
          result={sizes.impurity}
          places={places}
          unit={unitOf(sizes)}
        />
      </Step>
      <Step name="ratio" note={t("worked.why.ratio")}>
        <Working
          name={t("split.many_way.gain_ratio")}
          tex={`\\frac{${tex.number(worked.gain, places)}}{${tex.number(sizes.impurity, places)}}`}
          result={{ value: gain_ratio, fraction: null }}
          places={places}
          marked
        />
      </Step>
    </>
  );
}

/**
 * One column's children, each a way further down, and the working behind its scores.
 * @param {{column: ManyWayColumn, classes: string[], places: number, onBranch: (level: number | null) => void}} props
 */
export function Branches({ column, classes, places, onBranch }) {
  const { name, branches, worked } = column;
  const [ref, width] = useWidth();
  const isHanging = branches.length * NARROWEST_BRANCH[classes.length ? "counts" : "mean"] > width;
  return (
    <>
      <div class={`stage branches${isHanging ? " hanging" : ""}`} ref={ref}>
        {classes.length > 0 && <ClassLegend classes={classes} />}
        <p class="branches-root">{name}</p>
        <ul class="branch-list">
          {branches.map(({ level, label }, index) => {
            const { counts, mean, criterion, impurity } = worked.children[index];
            const weights = counts.map(({ value }) => value);
            return (
              <li key={level}>
                <button type="button" onClick={() => onBranch(level)}>
                  <strong>{label ?? t("common.missing")}</strong>
                  {mean ? (
                    `${t("worked.mean")} ${meanText(mean.value)}`
                  ) : (
                    <>
                      <CountBar counts={weights} />
                      <ClassCounts counts={weights} classes={classes} />
                    </>
                  )}
                  <span class="muted">{`${impurityName(criterion)} ${fixed(impurity.value)}`}</span>
                </button>
              </li>
            );
          })}
        </ul>
        <p class="small muted no-print">{t("split.many_way.click")}</p>
      </div>
      <Fold compact title={t("split.many_way.working", { name })}>
        <WorkedCut
          cut={worked}
          classes={classes}
          conditions={branches.map(({ label }) => branchText(name, label))}
          places={places}
          more={<RatioSteps column={column} places={places} />}
        />
      </Fold>
    </>
  );
}
