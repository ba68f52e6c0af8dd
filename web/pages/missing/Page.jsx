import { useEffect, useRef } from "preact/hooks";
import { href, query } from "../../base/router.js";
import { methodOf } from "../../lab/address.js";
import { LabLayout } from "../../lab/LabLayout.jsx";
import { LabPanels } from "../../lab/LabPanels.jsx";
import { lab } from "../../lab/state.js";
import { useLabRequest } from "../../lab/useLabRequest.js";
import { t } from "../../locales/index.js";
import { Answered } from "../../ui/Answered.jsx";
import { Pending } from "../../ui/Pending.jsx";
import { blankingChoice, driftChoice, journeyChoice } from "./choices.js";
import { DriftMonitor } from "./DriftMonitor.jsx";
import { Journeys } from "./Journeys.jsx";
import { ModelRecord } from "./ModelRecord.jsx";
import { PolicyComparison } from "./PolicyComparison.jsx";

function BlankingPanel() {
  const choice = blankingChoice.read();
  return (
    <Answered answer={useLabRequest("missing_studies.compare", choice)} height={640}>
      {(data) => <PolicyComparison data={data} choice={choice} onChoose={blankingChoice.write} />}
    </Answered>
  );
}

function DriftPanel() {
  const choice = driftChoice.read();
  return (
    <Answered answer={useLabRequest("missing_studies.drift", choice)} height={640}>
      {(data) => <DriftMonitor data={data} choice={choice} onChoose={driftChoice.write} />}
    </Answered>
  );
}

/** @param {{policies?: readonly string[]}} props */
function Panels({ policies }) {
  const panels = {
    punch: <BlankingPanel />,
    drift: <DriftPanel />,
    record: <ModelRecord policies={policies} />,
  };
  const groups = Object.entries(panels).map(([name, content]) => {
    const [title, note] = [t(`missing.${name}.title`), t(`missing.${name}.note`)];
    return { name, title, parts: [{ name, title, note, content }] };
  });
  // The panels stand under the lanes, so one that is opened here is brought into view.
  const [ref, open] = [useRef(/** @type {HTMLDivElement | null} */ (null)), query.value.open];
  useEffect(() => {
    if (open && ref.current?.contains(document.activeElement)) ref.current.scrollIntoView();
  }, [open]);
  return (
    <div ref={ref}>
      <LabPanels groups={groups} />
    </div>
  );
}

export default function MissingPage() {
  const choice = journeyChoice.read();
  const { data, error, retry } = useLabRequest("missing.journeys", choice);
  const method = methodOf(lab.value.settings);
  return (
    <LabLayout
      title={t("missing.title")}
      lead={t(method.name === "cart" ? "missing.lead" : "missing.lead_method", {
        method: method.title,
      })}
      next={{ href: href("tree", { open: "predict" }), label: t("missing.next") }}
      error={error}
      retry={retry}
      hasPicture={data !== null}
      below={<Panels policies={data?.policies} />}
    >
      {data ? (
        <Journeys data={data} choice={choice} onChoose={journeyChoice.write} />
      ) : (
        !error && <Pending height={520} />
      )}
    </LabLayout>
  );
}
