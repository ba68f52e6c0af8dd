import { useState } from "preact/hooks";
import { callLab, useLabRequest } from "../../lab/useLabRequest.js";
import { unpruned } from "./steps.js";

/**
 * The path and its scores. A long one comes thinned, so an α in its thinned part is asked for by name.
 * @param {import("namulab/bridge/lab").LabSpec} lab @param {number} alpha
 * @param {{scheme: import("namulab/bridge/validation").Scheme, metric?: string, positive?: string}} validation
 */
export function usePruning(lab, alpha, validation) {
  const [wholeFrom, setWholeFrom] = useState(0);
  const params = { lab: unpruned(lab), ...validation };
  const answer = useLabRequest("prune.path", { ...params, near: alpha < wholeFrom ? alpha : 0 });
  if (answer.data && answer.data.path.whole_from !== wholeFrom) {
    setWholeFrom(answer.data.path.whole_from);
  }
  const fetchWhole = () => callLab("prune.path", params);
  return { ...answer, fetchWhole };
}
