import { useMemo } from "preact/hooks";
import { TreeDrawing } from "../../charts/tree/TreeDrawing.jsx";
import { t } from "../../locales/index.js";

/** @import { DrawnPath } from "namulab/explain/pruning" */

/** The drawing of what is left at `step`. @param {DrawnPath} path @param {number} step */
function whatIsLeft({ drawing, gone_at, leaves }, step) {
  const kept = drawing.nodes.filter(({ id }) => gone_at[id] > step);
  const parents = new Set(kept.map(({ parent }) => parent));
  const nodes = kept.map((node) =>
    !node.question || parents.has(node.id)
      ? node
      : { ...node, is_leaf: true, question: null, chart: null },
  );
  return { ...drawing, nodes, n_leaves: Math.min(leaves[step], drawing.n_leaves) };
}

/**
 * The whole tree, with the branches that are gone by `step` faded or hidden, and the node `lit` ringed.
 * @param {{path: DrawnPath, step: number, hidesCut?: boolean, lit?: string, maxHeight?: number, children?: import("preact").ComponentChildren}} props
 */
export function PrunedTree({ path, step, hidesCut, lit, maxHeight = 360, children }) {
  const { drawing, gone_at, leaves } = path;
  const left = useMemo(() => hidesCut && whatIsLeft(path, step), [path, step, hidesCut]);
  return (
    <div class="prune-tree stack tight">
      <TreeDrawing
        drawing={left || drawing}
        faded={left ? undefined : (node) => gone_at[node.id] <= step}
        lit={lit}
        selected={lit}
        maxHeight={maxHeight}
        label={t("prune.tree_label", { kept: leaves[step], all: leaves[0] })}
        hasKey
      >
        {children}
      </TreeDrawing>
      {drawing.n_leaves < leaves[hidesCut ? step : 0] && (
        <p class="muted small">{t("prune.drawn_from", { drawn: drawing.n_leaves })}</p>
      )}
    </div>
  );
}
