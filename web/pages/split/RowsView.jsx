/** The page for rows that were typed as lists or pasted as a table. */

import { useMemo } from "preact/hooks";
import { query, setQuery } from "../../base/router.js";
import { ClassLegend, Legend } from "../../charts/Legend.jsx";
import { answerName } from "../../charts/worked/words.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Arithmetic } from "./Arithmetic.jsx";
import { Candidates } from "./Candidates.jsx";
import { CurvesPanel } from "./CurvesPanel.jsx";
import { CutFigure } from "./CutFigure.jsx";
import { Impurities } from "./Impurities.jsx";
import { EXAMPLES, isOpening, mode, show } from "./input.js";
import { ManyWay } from "./ManyWay.jsx";
import { linkedFold, reveal, Section } from "./Section.jsx";
import { ownName } from "./TableChoices.jsx";
import { Verdict } from "./Verdict.jsx";
import { PageCriterion, ViewControls } from "./ViewControls.jsx";
import { WholeTree } from "./WholeTree.jsx";
import { Winners } from "./Winners.jsx";

/** @import { Reading } from "namulab/bridge/split" */
/** @import { Rows } from "./useRows.js" */

/** A cut is numbered within its column, so the link names that too. @param {Reading} reading */
function cutChooser({ features, cuts }) {
  const column = features.length > 1 ? ownName(cuts.name) : null;
  return (/** @type {number} */ cut) => setQuery({ column, cut: cut + 1 }, { replace: true });
}

/** Whether the column in view is one that ID3 would split more than two ways. @param {Reading} reading */
function hasManyLevels({ cuts, kind }) {
  return kind === "category" && cuts.groups.length > 2;
}

/** @param {Rows & {isStale: boolean}} props */
export function RowsFigure({ reading, choices, isStale }) {
  const hasRivals = reading.features.length > 1;
  const { cuts, is_numbered } = reading;
  const { criterion, cut, places } = choices;
  return (
    <>
      <div class="row spread">
        {cuts.is_regression ? (
          <Legend
            items={[
              {
                label: t("split.answers_legend", {
                  answer: answerName(cuts.scores[criterion].parent),
                }),
                color: "var(--series-1)",
                line: true,
              },
            ]}
          />
        ) : (
          <ClassLegend classes={cuts.classes} />
        )}
        {!isOpening.value && (
          <div class="no-print">
            <PageCriterion criteria={reading.criteria} renumbers={cuts.is_regression} hideLabel />
          </div>
        )}
      </div>
      <CutFigure
        cuts={cuts}
        cut={cut}
        onCut={cutChooser(reading)}
        criterion={criterion}
        places={places}
        isNumbered={is_numbered}
        hasRivals={hasRivals}
      />
      {!isOpening.value && (
        <>
          {!isStale &&
            (hasRivals ? (
              <Winners
                reading={reading}
                criterion={criterion}
                places={places}
                onColumn={(name) => setQuery({ column: ownName(name), cut: null })}
              />
            ) : (
              <Verdict cuts={cuts} isNumbered={is_numbered} />
            ))}
          <Impurities
            nodes={Object.values(cuts.scores).map(({ parent }) => parent)}
            places={places}
          />
          {hasManyLevels(reading) && (
            <div class="split-aside small no-print">
              <p>{t("split.many_way.differs")}</p>
              <Button small icon="forward" onClick={() => reveal("many_way")}>
                {t("split.many_way.title")}
              </Button>
            </div>
          )}
        </>
      )}
    </>
  );
}

/** @param {Rows} props */
export function RowsArithmetic({ reading, source, choices }) {
  return (
    <Section name="arithmetic">
      <div class="stack loose">
        <ViewControls hasClasses={!reading.cuts.is_regression}>
          {isOpening.value && <PageCriterion criteria={reading.criteria} />}
        </ViewControls>
        <Arithmetic source={source} {...choices} />
      </div>
    </Section>
  );
}

/** @param {Rows} props */
export function RowsFolds({ reading, source, choices, onNeed }) {
  const { cuts, features } = reading;
  const { cut, criterion, nats, places } = choices;
  const chosen = cut === null ? null : cuts.candidates[cut];
  // Most of the page's elements are in it, and a keystroke changes none until Python has replied.
  const table = useMemo(
    () => (
      <Candidates
        cuts={cuts}
        cut={cut}
        onCut={cutChooser(reading)}
        onNeed={onNeed}
        places={places}
      />
    ),
    [cuts, cut, places],
  );
  const hasCategories = features.some(({ has_branches }) => has_branches);
  return (
    <>
      {chosen && (
        <Section name="candidates" open={!isOpening.value}>
          {table}
          {hasManyLevels(reading) && cuts.classes.length <= 2 && criterion !== "absolute_error" && (
            <p class="small muted split-note">{t("split.candidates.about_categories")}</p>
          )}
        </Section>
      )}
      {!cuts.is_regression && (
        <Section name="curves">
          <CurvesPanel
            nodes={
              chosen
                ? [chosen.left, chosen.right]
                : [cuts.scores.gini.parent.counts.map(({ value }) => value)]
            }
            classes={cuts.classes}
            criterion={criterion}
            nats={nats}
          />
        </Section>
      )}
      <Section name="many_way" open={hasCategories && mode.value === "table"}>
        {hasCategories || features.length > 1 ? (
          <>
            <ManyWay
              source={source}
              choices={linkedChoices()}
              onChoices={linkChoices}
              working={linkedFold("working")}
              nats={nats}
              places={places}
            />
            {!cuts.is_regression && (
              <WholeTree source={source} criterion={linkedChoices().criterion} />
            )}
          </>
        ) : (
          <div class="stack">
            <p class="small">{t("split.many_way.needs_categories")}</p>
            <Button onClick={() => show(EXAMPLES.tennis)}>{t("split.examples.tennis")}</Button>
          </div>
        )}
      </Section>
    </>
  );
}

/** `branches=0-2,3-` is level 2 of feature 0, then the gaps of feature 3. @returns {import("./ManyWay.jsx").Choices} */
function linkedChoices() {
  const { branches = "", by, ask = "" } = query.value;
  return {
    path: [...branches.matchAll(/(\d+)-(\d*)/g)].map(([, feature, level]) => [
      Number(feature),
      level ? Number(level) : null,
    ]),
    criterion: by ?? "entropy",
    feature: /^\d+$/.test(ask) ? Number(ask) : null,
  };
}

/** @param {import("./ManyWay.jsx").Choices} choices */
function linkChoices({ path, criterion, feature }) {
  const branches = path.map((step) => step.join("-")).join(",") || null;
  setQuery({ branches, by: criterion === "entropy" ? null : criterion, ask: feature });
}
