/** The page's figures on a table of their own, for lessons. They leave the address and the shared lab alone. */
import { useState } from "preact/hooks";
import { useRequest } from "../../engine/useRequest.js";
import { sampleNames } from "../../locales/sampleNames.js";
import { Answered } from "../../ui/Answered.jsx";
import { DriftMonitor } from "./DriftMonitor.jsx";
import { Journeys } from "./Journeys.jsx";
import { PolicyComparison } from "./PolicyComparison.jsx";

/**
 * @template {import("./types.js").FigureRequest} Name
 * @param {Name} request
 * @param {(props: import("./types.js").FigureProps<Name>) => import("preact").ComponentChildren} Figure
 */
function standalone(request, Figure) {
  /** @typedef {import("./types.js").Choice<Name>} Choice */
  /** @param {{sample?: string, settings?: import("../../lab/address.js").Settings, start?: Choice}} props */
  return function Standalone({ sample = "penguins", settings = { max_depth: 2 }, start }) {
    const [chosen, setChoice] = useState(/** @type {Choice} */ (start ?? {}));
    const choice = sampleNames(sample).shown(chosen);
    const params = { lab: { source: { sample }, settings }, ...choice };
    const answer = useRequest(
      request,
      /** @type {import("namulab/requests").Params<Name>} */ (params),
    );
    /** @param {Choice} change */
    const choose = (change) => setChoice((old) => ({ ...old, ...change }));
    return (
      <Answered answer={answer}>
        {(data) => <Figure data={data} choice={choice} onChoose={choose} />}
      </Answered>
    );
  };
}

export const JourneyFigure = standalone("missing.journeys", Journeys);
export const BlankingFigure = standalone("missing_studies.compare", PolicyComparison);
export const DriftFigure = standalone("missing_studies.drift", DriftMonitor);
