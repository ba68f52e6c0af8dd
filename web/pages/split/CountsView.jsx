/** The page for a node or a split that was typed as class counts. */
import { ClassLegend } from "../../charts/Legend.jsx";
import { RatioSteps } from "../../charts/worked/RatioSteps.jsx";
import { WorkedCut } from "../../charts/worked/WorkedCut.jsx";
import { WorkedNode } from "../../charts/worked/WorkedNode.jsx";
import { classNames } from "../../charts/worked/words.js";
import { CurvesPanel } from "./CurvesPanel.jsx";
import { Impurities } from "./Impurities.jsx";
import { view } from "./input.js";
import { Section } from "./Section.jsx";
import { PageCriterion, ViewControls } from "./ViewControls.jsx";

/** @import { Counted } from "namulab/bridge/split" */

/** @param {Counted} counted */
function classesOf({ children, classes }) {
  return classNames(children[0].length, classes);
}

/** @param {{counted: Counted}} props */
export function CountsFigure({ counted }) {
  const { criterion, places } = view.value;
  const classes = classesOf(counted);
  return (
    <>
      <div class="row spread">
        <ClassLegend classes={classes} />
        <div class="no-print">
          <PageCriterion hideLabel />
        </div>
      </div>
      {counted.cuts ? (
        <WorkedCut
          cut={counted.cuts[criterion]}
          classes={classes}
          places={places}
          more={
            criterion === "entropy" &&
            counted.ratio && <RatioSteps ratio={counted.ratio} places={places} />
          }
        />
      ) : (
        <WorkedNode node={counted.nodes[criterion]} classes={classes} places={places} marked />
      )}
      <Impurities nodes={Object.values(counted.nodes)} places={places} />
      <ViewControls hasClasses />
    </>
  );
}

/** @param {{counted: Counted}} props */
export function CountsFolds({ counted }) {
  return (
    <Section name="curves">
      <CurvesPanel nodes={counted.children} classes={classesOf(counted)} {...view.value} />
    </Section>
  );
}
