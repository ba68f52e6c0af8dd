import { useState } from "preact/hooks";
import { query, setQuery } from "../../base/router.js";
import { labHref } from "../../lab/address.js";
import { LabLayout } from "../../lab/LabLayout.jsx";
import { LinkedFold } from "../../lab/LinkedFold.jsx";
import { updateLab } from "../../lab/state.js";
import { rich, t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Notices } from "../../ui/Notices.jsx";
import { Pending } from "../../ui/Pending.jsx";
import { Segmented } from "../../ui/Segmented.jsx";
import { Term } from "../../ui/Term.jsx";
import { Candidates, EXAMPLES } from "./Candidates.jsx";
import { depthChoice, labToPrune } from "./depth.js";
import { LinkStepper } from "./LinkStepper.jsx";
import { PathTable } from "./PathTable.jsx";
import { PruneFigure } from "./PruneFigure.jsx";
import { SealedTest, sealText } from "./SealedTest.jsx";
import { SizeCurve } from "./SizeCurve.jsx";
import { stepAt } from "./steps.js";
import { usePruning } from "./usePruning.js";
import { schemeOf, schemeText, ValidationPanel } from "./ValidationPanel.jsx";

/** @import { LabSpec } from "namulab/bridge/lab" */
/** @import { Scheme } from "namulab/bridge/validation" */

/** @type {import("namulab/bridge/prune").Sizes["limit"][]} */
const LIMITS = ["max_depth", "min_samples_leaf"];

/** The depth goes with α, so that the other pages show the tree that was chosen here. @param {number} alpha */
function setAlpha(alpha) {
  const { max_depth } = labToPrune().settings;
  updateLab({ settings: { max_depth, ccp_alpha: alpha } }, { replace: true });
}

/** @param {{name: string, note?: string, children: import("preact").ComponentChildren}} props */
function Section({ name, note = t(`prune.${name}.note`), children }) {
  return (
    <LinkedFold name={name} title={t(`prune.${name}.title`)} note={note}>
      {children}
    </LinkedFold>
  );
}

/** @param {{lab: LabSpec, scheme: Scheme, metric: string, positive: string}} props */
function SizeCurves({ lab, scheme, metric, positive }) {
  const [limit, setLimit] = useState(LIMITS[0]);
  return (
    <div class="stack">
      <Segmented
        label={t("prune.sizes.limit")}
        hideLabel
        value={limit}
        options={LIMITS.map((value) => ({ value, label: t(`prune.sizes.${value}.by`) }))}
        onChange={setLimit}
      />
      <SizeCurve lab={lab} limit={limit} scheme={scheme} metric={metric} positive={positive} />
    </div>
  );
}

function TypedCandidates() {
  const { leaves, risks, errors, alphas, alpha } = query.value;
  const typed = { leaves, risks, errors, alphas, alpha: alpha ?? 0 };
  return (
    <Candidates
      typed={leaves === undefined ? EXAMPLES.risks : typed}
      onChange={(next) =>
        setQuery(
          { risks: null, errors: null, alphas: null, alpha: null, ...next },
          { replace: true },
        )
      }
    />
  );
}

export default function PrunePage() {
  const scheme = schemeOf(query.value);
  const { metric, positive } = query.value;
  const lab = labToPrune();
  const alpha = Math.max(0, Number(lab.settings.ccp_alpha) || 0);
  const { data, error, busy, retry, fetchWhole } = usePruning(lab, alpha, {
    scheme,
    metric,
    positive,
  });
  const step = data ? stepAt(data.path, alpha) : 0;
  /** @param {number} chosen */
  const goTo = (chosen) => setAlpha(data?.path.short_alphas[chosen] ?? 0);

  const sections = (
    <>
      {data && (
        <>
          <Section name="folds" note={schemeText(data)}>
            <ValidationPanel lab={lab} pruning={data} scheme={scheme} />
          </Section>
          <Section name="links">
            <LinkStepper lab={lab} path={data.path} step={step} onStep={goTo} />
          </Section>
          <Section name="table">
            <PathTable fetchWhole={fetchWhole} pruning={data} step={step} onStep={goTo} />
          </Section>
          <Section name="sizes">
            <SizeCurves lab={lab} scheme={scheme} metric={metric} positive={positive} />
          </Section>
          <Section name="test" note={sealText(data)}>
            <SealedTest
              lab={lab}
              pruning={data}
              step={step}
              positive={positive}
              busy={busy || Boolean(error)}
              onLock={() => setAlpha(alpha)}
            />
          </Section>
        </>
      )}
      <Section name="typed">
        <TypedCandidates />
      </Section>
    </>
  );

  return (
    <LabLayout
      title={t("prune.title")}
      lead={rich("prune.lead", { prune: <Term id="pruning">{t("prune.lead_term")}</Term> })}
      below={sections}
      error={error}
      retry={retry}
      hasPicture={data !== null}
      depth={depthChoice(data?.path)}
      hideSettings={["max_depth", "ccp_alpha"]}
    >
      {data ? (
        <PruneFigure pruning={data} alpha={alpha} busy={busy} onAlpha={setAlpha}>
          <Button small kind="quiet" icon="forward" href={labHref("tree", lab)}>
            {t("prune.open_tree")}
          </Button>
        </PruneFigure>
      ) : (
        !error && <Pending height={560} />
      )}
      {data?.curve && <Notices kind="warning" notices={data.notices} />}
    </LabLayout>
  );
}
