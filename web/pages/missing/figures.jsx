/** The page's figures on a table of their own, for lessons. They leave the address and the shared lab alone. */
import { useState } from "preact/hooks";
import { useRequest } from "../../engine/useRequest.js";
import { sampleNames } from "../../locales/sampleNames.js";
import { Answered } from "../../ui/Answered.jsx";
import { DriftMonitor } from "./DriftMonitor.jsx";
import { Journeys } from "./Journeys.jsx";
import { PolicyComparison } from "./PolicyComparison.jsx";

/**
 * @template Data
 * @template {object} Choice
 * @param {"missing.journeys" | "missing_studies.compare" | "missing_studies.drift"} request
 * @param {(props: import("./types.js").FigureProps<Data, Choice>) => import("preact").ComponentChildren} Figure
 */
function standalone(request, Figure) {
  /** @param {{sample?: string, settings?: import("../../lab/address.js").Settings, start?: Choice}} props */
  return function Standalone({ sample = "penguins", settings = { max_depth: 2 }, start }) {
    const [chosen, setChoice] = useState(/** @type {Choice} */ (start ?? {}));
    const choice = sampleNames(sample).shown(chosen);
    /** @type {import("../../engine/useRequest.js").Answer<Data>} */
    const answer = useRequest(request, { lab: { source: { sample }, settings }, ...choice });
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
export const PunchFigure = standalone("missing_studies.compare", PolicyComparison);
export const DriftFigure = standalone("missing_studies.drift", DriftMonitor);
