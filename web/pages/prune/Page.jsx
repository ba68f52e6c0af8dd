import "./tables.css";
import { useState } from "preact/hooks";
import { href, query, setQuery } from "../../base/router.js";
import { methodOf } from "../../lab/address.js";
import { LabLayout } from "../../lab/LabLayout.jsx";
import { LabPanels, openNames } from "../../lab/LabPanels.jsx";
import { depthChoice } from "../../lab/size/depth.js";
import { SizeChooser } from "../../lab/size/SizeChooser.jsx";
import { stepAt, unpruned } from "../../lab/size/steps.js";
import { setAlpha, useSize } from "../../lab/size/useSize.js";
import { tableBoundKeys } from "../../lab/state.js";
import { useLabRequest } from "../../lab/useLabRequest.js";
import { rich, t } from "../../locales/index.js";
import { NumberField } from "../../ui/NumberField.jsx";
import { Pending } from "../../ui/Pending.jsx";
import { Segmented } from "../../ui/Segmented.jsx";
import { Switch } from "../../ui/Switch.jsx";
import { Term } from "../../ui/Term.jsx";
import { AlphaCharts } from "./AlphaCharts.jsx";
import { Candidates, EXAMPLES } from "./Candidates.jsx";
import { choiceIn, ErrorPruning, SteppedTree } from "./ErrorPruning.jsx";
import { LeavesCurve } from "./LeavesCurve.jsx";
import { LinkStepper } from "./LinkStepper.jsx";
import { PathTable } from "./PathTable.jsx";
import { SealedTest, sealText } from "./SealedTest.jsx";
import { SizeCurve } from "./SizeCurve.jsx";
import { schemeOf, schemeText, ValidationPanel } from "./ValidationPanel.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { PruningStudy } from "namulab/bridge/prune" */

const LIMITS = /** @type {const} */ (["max_depth", "min_samples_leaf"]);

tableBoundKeys.add("decided");

/** Changes how something is shown, which Back skips. @param {import("../../base/router.js").QueryPatch} change */
const show = (change) => setQuery(change, { replace: true });

/** @param {string} name @param {ComponentChildren} content @param {string} [note] */
function part(name, content, note = t(`prune.${name}.note`)) {
  return { name, title: t(`prune.${name}.title`), note, content };
}

/** @param {string} name @param {import("../../lab/LabPanels.jsx").Part[]} parts */
const group = (name, parts) => ({ name, title: t(`prune.group.${name}`), parts });

/** @param {{pruning: PruningStudy, alpha: number}} props */
function AlphaPanel({ pruning, alpha }) {
  const term = <Term id="cost-complexity">{t("prune.alpha.term")}</Term>;
  return (
    <div class="stack">
      <p>{rich("prune.alpha.about", { term })}</p>
      <div class="row alpha-controls">
        <NumberField label="α" value={alpha} min={0} onChange={setAlpha} />
        <Switch
          label={t("prune.show_cut")}
          checked={Boolean(query.value.cut)}
          onChange={(isOn) => show({ cut: isOn ? 1 : null })}
        />
      </div>
      <AlphaCharts
        pruning={pruning}
        alpha={alpha}
        onAlpha={setAlpha}
        view={query.value.chart}
        onView={(chart) => show({ chart })}
      />
    </div>
  );
}

/** @param {Omit<Parameters<typeof SizeCurve>[0], "limit">} props */
function SizeCurves(props) {
  const limit = LIMITS.find((each) => each === query.value.limit) ?? LIMITS[0];
  return (
    <div class="stack">
      <Segmented
        label={t("prune.sizes.limit")}
        hideLabel
        value={limit}
        options={LIMITS.map((value) => ({ value, label: t(`prune.sizes.${value}.by`) }))}
        onChange={(chosen) => show({ limit: chosen })}
      />
      <SizeCurve {...props} limit={limit} />
    </div>
  );
}

function TypedCandidates() {
  const { leaves, risks, errors, alphas, alpha = 0 } = query.value;
  return (
    <Candidates
      typed={leaves === undefined ? EXAMPLES.risks : { leaves, risks, errors, alphas, alpha }}
      onChange={(next) => show({ risks: null, errors: null, alphas: null, alpha: null, ...next })}
    />
  );
}

export default function PrunePage() {
  const { metric, positive, cut } = query.value;
  const validation = { scheme: schemeOf(query.value), metric, positive };
  const { data, error, busy, retry, lab, alpha, fetchWhole } = useSize(validation);
  const [dragged, setDragged] = useState(/** @type {number | null} */ (null));
  const [lit, setLit] = useState(/** @type {string | undefined} */ (undefined));
  const [choice, byErrors] = [choiceIn(query.value), openNames().includes("ways")];
  const stepping = useLabRequest(
    "error_pruning.step",
    byErrors && data ? { lab: unpruned(lab), ...choice } : null,
  );
  const stepped = byErrors && !stepping.error && stepping.data;
  const typed = part("typed", <TypedCandidates />);

  /** @param {PruningStudy} pruning */
  function panels(pruning) {
    const { path, curve } = pruning;
    const step = stepAt(path, alpha);
    /** @param {number} chosen */
    const goTo = (chosen) => setAlpha(path.short_alphas[chosen]);
    /** On a phone the tree is above the panel. @param {number} chosen */
    function goToAndShow(chosen) {
      goTo(chosen);
      document.querySelector(".size-scores")?.scrollIntoView({ block: "nearest" });
    }
    const byLeaves = curve && (
      <LeavesCurve path={path} curve={curve} step={dragged ?? step} onStep={goTo} />
    );
    const folds = <ValidationPanel lab={lab} pruning={pruning} scheme={validation.scheme} />;
    const test = (
      <SealedTest
        lab={lab}
        pruning={pruning}
        step={step}
        positive={positive}
        busy={busy || Boolean(error)}
        onLock={() => setAlpha(alpha)}
      />
    );
    const shownAlpha = path.short_alphas[dragged ?? -1] ?? alpha;
    const groups = [
      group("good", [
        part("folds", folds, schemeText(pruning)),
        part("test", test, sealText(pruning)),
      ]),
      group("why", [
        ...(byLeaves ? [part("by_leaves", byLeaves)] : []),
        part("alpha", <AlphaPanel pruning={pruning} alpha={shownAlpha} />),
        part(
          "links",
          <LinkStepper lab={lab} path={path} step={step} onStep={goTo} onLight={setLit} />,
        ),
        part(
          "table",
          <PathTable fetchWhole={fetchWhole} pruning={pruning} step={step} onStep={goToAndShow} />,
        ),
      ]),
      group("other", [
        part(
          "ways",
          <ErrorPruning answer={stepping} choice={choice} onChoose={show} hasTreeBeside />,
          "",
        ),
        part("sizes", <SizeCurves lab={lab} {...validation} />),
        typed,
      ]),
    ];
    return (
      <LabPanels groups={groups}>
        <p class="small">{t("prune.intro")}</p>
        {byLeaves}
      </LabPanels>
    );
  }

  const method = methodOf(lab.settings);
  return (
    <LabLayout
      title={t("prune.title")}
      lead={t(method.name === "cart" ? "prune.lead" : "prune.lead_method", {
        method: method.title,
      })}
      // The depth that this page has lifted goes along.
      next={{
        href: href("tree", { max_depth: lab.settings.max_depth ?? "none", open: "predict" }),
        label: t(stepped ? "prune.next_by_size" : "prune.next"),
      }}
      aside={data ? panels(data) : error && <LabPanels groups={[group("other", [typed])]} />}
      error={error}
      retry={retry}
      hasPicture={data !== null}
      depth={depthChoice()}
      hideSettings={["max_depth", "ccp_alpha"]}
    >
      {stepped ? (
        <div class="stage stack tight if-beside">
          <SteppedTree stepping={stepped} choice={choice} onChoose={show} />
          <p class="muted small">{t("prune.ways.note")}</p>
        </div>
      ) : data ? (
        <SizeChooser
          pruning={data}
          alpha={alpha}
          busy={busy}
          showsCut={Boolean(cut)}
          lit={lit}
          onPreview={setDragged}
        />
      ) : (
        !error && <Pending height={560} />
      )}
    </LabLayout>
  );
}
