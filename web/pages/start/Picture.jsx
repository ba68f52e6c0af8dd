import { TreeDrawing } from "../../charts/tree/TreeDrawing.jsx";
import { Pending } from "../../ui/Pending.jsx";

const HEIGHT = 480;

/** @param {{answer: import("../../engine/useRequest.js").Answer<import("namulab/requests").Reply<"tree.drawing">>}} props */
export function Picture({ answer: { data, error, busy } }) {
  if (error) return null;
  return (
    <figure class="stage" aria-busy={busy}>
      {data ? (
        <TreeDrawing drawing={data} maxHeight={HEIGHT} zoomable hidesTools hasKey />
      ) : (
        <Pending height={HEIGHT - 100} />
      )}
    </figure>
  );
}
