import { useMemo, useRef, useState } from "preact/hooks";
import { useRequest } from "../../engine/useRequest.js";

/** @import { Cuts } from "../../charts/strip/types.js" */

/**
 * Of many candidates Python describes few. This fetches the others as they come into view.
 * @param {import("namulab/explain/cuts").StripCuts | undefined} given
 * @param {import("namulab/requests").Params<"split.cuts">} params What `given` answers.
 * @param {number | null} wanted The cut that the reader has chosen.
 * @returns `cut` is the last choice that has been described; `need` asks for a table's row.
 */
export function useCandidates(given, params, wanted) {
  const known = useMemo(() => ({ candidates: given?.candidates ?? [] }), [given]);
  const [needed, setNeeded] = useState({ given, index: -1 });
  /** @param {number} index */
  const need = (index) => setNeeded({ given, index });
  const cut = useRef(wanted);

  // The neighbours too, so that an arrow key never waits.
  const inView = wanted === null ? [] : [wanted, wanted - 2, wanted + 2];
  if (needed.given === given) inView.push(needed.index);
  const near = inView.find((index) => known.candidates[index] === null);
  const more = useRequest("split.candidates", near === undefined ? null : { ...params, near });
  if (near !== undefined && !more.busy && !more.error) {
    known.candidates = Object.assign([...known.candidates], more.data);
  }

  const { candidates } = known;
  if (wanted === null || candidates[wanted]) cut.current = wanted;
  else if (!candidates[cut.current ?? -1]) cut.current = candidates.findIndex(Boolean);
  const cuts = useMemo(
    () => given && /** @type {Cuts} */ ({ ...given, candidates }),
    [given, candidates],
  );
  return { cuts, cut: cut.current, need };
}
