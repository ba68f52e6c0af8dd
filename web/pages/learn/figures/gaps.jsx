/** The Missing page's figures, each with its link. */
import { PlainTree } from "../../../charts/tree/PlainTree.jsx";
import { conditionText, predictionText } from "../../../charts/tree/words.js";
import { labHref } from "../../../lab/address.js";
import { ColumnRecords } from "../../../lab/ColumnRecords.jsx";
import { t } from "../../../locales/index.js";
import { sampleNames } from "../../../locales/sampleNames.js";
import { Segmented } from "../../../ui/Segmented.jsx";
import { Stat } from "../../../ui/Stat.jsx";
import { BlankingFigure, DriftFigure, JourneyFigure } from "../../missing/figures.jsx";
import { useChoice } from "../useChoice.js";
import { Ask, LabLink, labOf } from "./shared.jsx";

/**
 * @import { Journeys } from "namulab/bridge/missing"
 * @import { LabOptions } from "./shared.jsx"
 */

const TREATMENTS = {
  measured: { policy: "surrogate", isBlank: false },
  zero: { policy: "impute", isBlank: true },
  gap: { policy: "surrogate", isBlank: true },
};

/** What the tree made of one cell, and where that took the row. @param {{journeys: Journeys, column: string}} props */
function Outcome({ journeys: { lanes, target, actual }, column }) {
  const [{ drawing, journey }] = lanes;
  if (!drawing || !journey) return null;
  const step = journey.steps.find(({ question }) => question.name === column);
  return (
    <>
      <div class="figure-stats" aria-live="polite">
        {step && <Stat label={column} value={step.fill ?? (step.cell || t("common.missing"))} />}
        <Stat label={t("learn.zero.actual")} value={predictionText(target, actual)} />
        <Stat
          label={t("learn.steps.prediction")}
          value={<mark>{predictionText(target, journey.prediction)}</mark>}
        />
      </div>
      <PlainTree drawing={drawing} lit={journey.path} conceal={["numbers"]} />
      {step?.stand_in && (
        <p>{t("learn.zero.stand_in", { condition: conditionText(step.stand_in.condition) })}</p>
      )}
    </>
  );
}

/** One cell as it was measured, as 0, and as a gap. @param {LabOptions & {row: number, column: string}} options */
export function Zero({ row, column, ...options }) {
  const [treatment, setTreatment] = useChoice("treatment", "measured");
  const { policy, isBlank } = TREATMENTS[/** @type {keyof typeof TREATMENTS} */ (treatment)];
  const lab = labOf(options, { fill_value: 0, add_indicator: false });
  const blank = isBlank ? [column] : [];
  return (
    <>
      <Segmented
        label={t("learn.zero.label")}
        value={treatment}
        options={Object.keys(TREATMENTS).map((value) => ({
          value,
          label: t(`learn.zero.${value}`),
        }))}
        onChange={setTreatment}
      />
      <Ask request="missing.journeys" params={{ lab, row, blank, policies: [policy] }}>
        {(/** @type {Journeys} */ journeys) => (
          <Outcome journeys={journeys} column={sampleNames(options.sample).shown(column)} />
        )}
      </Ask>
      <LabLink href={labHref("missing", lab, { row, blank: blank.join(), policies: policy })} />
    </>
  );
}

/** @param {LabOptions & {row?: number, policies: string[]}} options */
export function Journey({ row, policies, ...options }) {
  const lab = labOf(options);
  return (
    <>
      <JourneyFigure sample={options.sample} settings={lab.settings} start={{ row, policies }} />
      <LabLink href={labHref("missing", lab, { row, policies: policies.join() })} />
    </>
  );
}

/** @param {LabOptions & {cause: string}} options */
export function Punch({ cause, ...options }) {
  const lab = labOf(options);
  return (
    <>
      <BlankingFigure sample={options.sample} settings={lab.settings} start={{ cause }} />
      <LabLink href={labHref("missing", lab, { open: "punch", punch_cause: cause })} />
    </>
  );
}

/** @param {LabOptions} options */
export function Drift(options) {
  const lab = labOf(options);
  return (
    <>
      <DriftFigure sample={options.sample} settings={lab.settings} />
      <LabLink href={labHref("missing", lab, { open: "drift" })} />
    </>
  );
}

/** @param {LabOptions & {policies: string[]}} options */
export function Saved({ policies, ...options }) {
  const [missing, setMissing] = useChoice("missing", policies[0]);
  const lab = labOf(options, { missing });
  return (
    <>
      <Segmented
        label={t("missing.record.policy")}
        value={missing}
        options={policies.map((value) => ({ value, label: t(`lab.policy.${value}`) }))}
        onChange={setMissing}
      />
      <Ask request="missing_studies.record" params={{ lab }}>
        {(/** @type {import("namulab/bridge/records").Recorded} */ recorded) => (
          <ColumnRecords data={recorded} />
        )}
      </Ask>
      <LabLink href={labHref("missing", lab, { open: "record" })} />
    </>
  );
}
