import "../pages/tree/inspector/Inspector.css";
import "./View.css";
import { useMemo, useState } from "preact/hooks";
import { TreeDrawing } from "../charts/tree/TreeDrawing.jsx";
import { conditionText } from "../charts/tree/words.js";
import { t } from "../locales/words.js";
import { Branches } from "../pages/tree/inspector/Branches.jsx";
import { figure } from "../pages/tree/inspector/figure.js";
import { GapRoute } from "../pages/tree/inspector/GapRoute.jsx";
import { Overview } from "../pages/tree/inspector/Overview.jsx";
import { NodeArithmetic } from "../pages/tree/inspector/WorkedSplit.jsx";
import { DataTable } from "../ui/DataTable.jsx";
import { Fold } from "../ui/Fold.jsx";
import { foldedDrawing } from "./folding.js";

/** @import { BestQuestion, Contents } from "namulab/notebook/contents" */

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
  const { about, arithmetic, rivals, tied } = nodes[node.path];
  const { split } = about;
  const isPartial = node.folded || !arithmetic || (has_training_rows && split && !rivals);
  return (
    <section class="card inspector small" aria-label={t("inspector.title")}>
      <Overview node={node} drawing={drawing} about={about} tied={tied} />
      {split && split.branches.length > 2 && (
        <Branches branches={split.branches} target={drawing.target} />
      )}
      <div>
        {(arithmetic?.split || arithmetic?.leaf) && (
          <Fold compact title={t("inspector.arithmetic")}>
            <NodeArithmetic arithmetic={arithmetic} classes={drawing.target.classes} />
          </Fold>
        )}
        {rivals && (
          <Fold compact title={t("notebook.rivals")}>
            <Rivals rivals={rivals} />
          </Fold>
        )}
        {split && (
          <Fold compact title={t("inspector.gaps.title")}>
            <GapRoute split={split} />
          </Fold>
        )}
      </div>
      {!has_training_rows && <p class="muted">{t("notebook.needs_rows")}</p>}
      {isPartial && node !== drawing.nodes[0] && (
        <p class="muted">{t("notebook.deeper", { path: node.path })}</p>
      )}
    </section>
  );
}

/** @param {{rivals: BestQuestion[]}} props */
function Rivals({ rivals }) {
  return (
    <DataTable
      hideCaption
      caption={t("notebook.rivals")}
      columns={[
        {
          key: "left",
          label: t("notebook.question"),
          render: ({ left }) => conditionText(left, 3),
        },
        { key: "gain", label: t("common.gain"), numeric: true, render: ({ gain }) => figure(gain) },
      ]}
      rows={rivals}
      highlight={({ is_best }) => is_best}
    />
  );
}
