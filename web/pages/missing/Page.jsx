import { LabLayout } from "../../lab/LabLayout.jsx";
import { LinkedFold } from "../../lab/LinkedFold.jsx";
import { useLabRequest } from "../../lab/useLabRequest.js";
import { t } from "../../locales/index.js";
import { Answered } from "../../ui/Answered.jsx";
import { Pending } from "../../ui/Pending.jsx";
import { driftChoice, journeyChoice, punchChoice } from "./choices.js";
import { DriftMonitor } from "./DriftMonitor.jsx";
import { Journeys } from "./Journeys.jsx";
import { ModelRecord } from "./ModelRecord.jsx";
import { PolicyComparison } from "./PolicyComparison.jsx";

/** @template T @typedef {import("../../engine/useRequest.js").Answer<T>} Answer */

/**
 * @template Data
 * @template {object} Choice
 * @param {"missing.journeys" | "missing_studies.compare" | "missing_studies.drift"} request
 * @param {{read: () => Choice, write: (change: Choice, options?: {replace?: boolean}) => void}} choices
 * @param {(props: import("./types.js").FigureProps<Data, Choice>) => import("preact").ComponentChildren} Figure
 */
function experiment(request, choices, Figure) {
  return function Experiment() {
    const choice = choices.read();
    /** @type {Answer<Data>} */
    const answer = useLabRequest(request, choice);
    return (
      <Answered answer={answer}>
        {(data) => (
          <>
            {answer.error && <p class="small muted">{t("lab.stale")}</p>}
            <Figure data={data} choice={choice} onChoose={choices.write} />
          </>
        )}
      </Answered>
    );
  };
}

const PANELS = {
  punch: experiment("missing_studies.compare", punchChoice, PolicyComparison),
  drift: experiment("missing_studies.drift", driftChoice, DriftMonitor),
  record: ModelRecord,
};

function Panels() {
  return Object.entries(PANELS).map(([name, Panel]) => (
    <LinkedFold
      key={name}
      name={name}
      title={t(`missing.${name}.title`)}
      note={t(`missing.${name}.note`)}
    >
      <Panel />
    </LinkedFold>
  ));
}

export default function MissingPage() {
  const choice = journeyChoice.read();
  /** @type {Answer<import("./types.js").Journeys>} */
  const { data, error, retry } = useLabRequest("missing.journeys", choice);
  return (
    <LabLayout
      title={t("missing.title")}
      lead={t("missing.lead")}
      error={error}
      retry={retry}
      hasPicture={data !== null}
      below={<Panels />}
    >
      {data ? (
        <Journeys data={data} choice={choice} onChoose={journeyChoice.write} />
      ) : (
        !error && <Pending height={520} />
      )}
    </LabLayout>
  );
}
