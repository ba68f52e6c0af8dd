import "./Branches.css";
import { fixed } from "../../base/format.js";
import { CountBar } from "../../charts/CountBar.jsx";
import { ClassLegend } from "../../charts/Legend.jsx";
import { conditionText, meanText } from "../../charts/tree/words.js";
import { ClassCounts } from "../../charts/worked/ClassCounts.jsx";
import { RatioSteps } from "../../charts/worked/RatioSteps.jsx";
import { WorkedCut } from "../../charts/worked/WorkedCut.jsx";
import { impurityName } from "../../charts/worked/words.js";
import { t } from "../../locales/index.js";
import { Fold } from "../../ui/Fold.jsx";
import { useWidth } from "../../ui/useWidth.js";

const NARROWEST_BRANCH = { counts: 100, mean: 130 };

/**
 * One column's children, each a way further down, and the working behind its scores.
 * @param {{column: import("namulab/explain/branches").ManyWay, classes: readonly (string | number | boolean)[], places: number, working?: Pick<import("../../ui/Fold.jsx").FoldProps, "open" | "onToggle">, onBranch: (level: number | null) => void}} props
 */
export function Branches({ column, classes, places, working, onBranch }) {
  const { name, branches, worked } = column;
  const [ref, width] = useWidth();
  const isHanging = branches.length * NARROWEST_BRANCH[classes.length ? "counts" : "mean"] > width;
  return (
    <>
      <div class={`stage branches${isHanging ? " hanging" : ""}`} ref={ref}>
        {classes.length > 0 && <ClassLegend classes={classes} />}
        <p class="branches-root">{name}</p>
        <ul class="branch-list">
          {branches.map(({ level, label, condition }, index) => {
            const { counts, answer, criterion, impurity } = worked.children[index];
            const weights = counts.map(({ value }) => value);
            return (
              <li key={level}>
                <button type="button" onClick={() => onBranch(level)}>
                  <strong>
                    {label ?? (level === null ? t("common.missing") : conditionText(condition))}
                  </strong>
                  {answer ? (
                    `${t(`worked.${answer.name}`)} ${meanText(answer.result.value)}`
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
      <Fold compact title={t("split.many_way.working", { name })} {...working}>
        <WorkedCut
          cut={worked}
          classes={classes}
          conditions={branches.map(({ condition }) => conditionText(condition))}
          places={places}
          more={<RatioSteps ratio={column.ratio} places={places} />}
        />
      </Fold>
    </>
  );
}
