import "./View.css";
import { useMemo, useState } from "preact/hooks";
import { TreeDrawing } from "../charts/tree/TreeDrawing.jsx";
import { t } from "../locales/words.js";
import { ExplainedNode } from "../pages/tree/inspector/ExplainedNode.jsx";
import { foldedDrawing } from "./folding.js";

/** @import { Contents } from "namulab/notebook/contents" */

/** @param {{contents: Contents}} props */
export function View({ contents }) {
  const [selected, setSelected] = useState(/** @type {string | null} */ (null));
  const [folds, setFolds] = useState(/** @type {Record<string, boolean>} */ ({}));
  const { lit } = contents;
  const drawing = useMemo(() => foldedDrawing(contents.drawing, folds, lit), [folds]);
  const node = contents.drawing.nodes.find(({ path }) => path === selected);
  const hint = node ? "" : t("tree.lead");
  return (
    <main class={node ? "notebook-view inspecting" : "notebook-view"}>
      <figure class="stage">
        <TreeDrawing
          drawing={drawing}
          zoomable
          hasKey
          maxHeight={620}
          maxScale={1}
          selected={selected}
          onSelect={setSelected}
          onFold={(path, folded) => setFolds({ ...folds, [path]: folded })}
          lit={lit}
          tools={<span class="small muted">{hint}</span>}
        >
          {lit.length > 0 && <span class="muted">{t("notebook.lit")}</span>}
          {drawing.nodes[0].held_out && <span class="muted">{t("notebook.not_training")}</span>}
        </TreeDrawing>
      </figure>
      {node && <Node contents={contents} node={node} />}
    </main>
  );
}

/** @param {{contents: Contents, node: import("../charts/tree/types.js").DrawnNode}} props */
function Node({ contents: { drawing, nodes, has_training_rows }, node }) {
  const explained = nodes[node.path];
  const { about, arithmetic, rivals } = explained;
  const isPartial = node.folded || !arithmetic || (has_training_rows && about.split && !rivals);
  return (
    <div class="card small">
      <ExplainedNode explained={explained} drawing={drawing} node={node}>
        {!has_training_rows && <p class="muted">{t("notebook.needs_rows")}</p>}
        {isPartial && node !== drawing.nodes[0] && (
          <p class="muted">{t("notebook.deeper", { path: node.path })}</p>
        )}
      </ExplainedNode>
    </div>
  );
}
