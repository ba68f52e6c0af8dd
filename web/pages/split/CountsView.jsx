/** The page for a node or a split that was typed as class counts. */
import { fixed } from "../../base/format.js";
import { ClassLegend } from "../../charts/Legend.jsx";
import { ChiSquare, pText } from "../../charts/worked/ChiSquare.jsx";
import { RatioSteps } from "../../charts/worked/RatioSteps.jsx";
import { WorkedCut } from "../../charts/worked/WorkedCut.jsx";
import { WorkedNode } from "../../charts/worked/WorkedNode.jsx";
import { classNames } from "../../charts/worked/words.js";
import { t } from "../../locales/index.js";
import { Term } from "../../ui/Term.jsx";
import { CurvesPanel } from "./CurvesPanel.jsx";
import { Impurities } from "./Impurities.jsx";
import { view } from "./input.js";
import { Section } from "./Section.jsx";
import { chosenAmong, PageCriterion, ViewControls } from "./ViewControls.jsx";

/** @import { Counted } from "namulab/bridge/split" */

/** @param {Counted} counted */
function classesOf({ children, classes }) {
  return classNames(children[0].length, classes);
}

/** @param {{counted: Counted}} props */
export function CountsFigure({ counted }) {
  const { places } = view.value;
  const criteria = Object.keys(counted.nodes);
  const criterion = chosenAmong(criteria);
  const classes = classesOf(counted);
  return (
    <>
      <div class="row spread">
        <ClassLegend classes={classes} />
        <div class="no-print">
          <PageCriterion criteria={criteria} hideLabel />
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
      {counted.ratio && counted.chi_square && (
        <p class="impurities small">
          <span class="muted">{t("split.this_split")}</span>
          <span>
            <span>
              <Term id="gain-ratio">{t("split.many_way.gain_ratio")}</Term>{" "}
              <strong>{fixed(counted.ratio.ratio, places)}</strong>
            </span>
            <span>
              <Term id="chi-square">χ²</Term>{" "}
              <strong>{fixed(counted.chi_square.statistic, places)}</strong>
            </span>
            <span>
              <Term id="p-value">{t("worked.chi.p")}</Term>{" "}
              <strong>{pText(counted.chi_square.p, places)}</strong>
            </span>
          </span>
        </p>
      )}
      <ViewControls hasClasses />
    </>
  );
}

/** @param {{counted: Counted}} props */
export function CountsFolds({ counted }) {
  return (
    <>
      {counted.chi_square && (
        <Section name="chi_square">
          <ChiSquare
            test={counted.chi_square}
            classes={classesOf(counted)}
            places={view.value.places}
          />
        </Section>
      )}
      <Section name="curves">
        <CurvesPanel
          nodes={counted.children}
          classes={classesOf(counted)}
          nats={view.value.nats}
          criterion={chosenAmong(Object.keys(counted.nodes))}
        />
      </Section>
    </>
  );
}
