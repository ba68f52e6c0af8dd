import { savedModel } from "../../lab/heldFiles.js";
import { LabPanels } from "../../lab/LabPanels.jsx";
import { lab } from "../../lab/state.js";
import { t } from "../../locales/index.js";
import { Answered } from "../../ui/Answered.jsx";
import { BookDiffers } from "./BookDiffers.jsx";
import { Comparison } from "./Comparison.jsx";
import { Guide } from "./Guide.jsx";
import { Inspector } from "./inspector/Inspector.jsx";
import { DocumentLink } from "./methods/Document.jsx";
import { MethodsPanel } from "./methods/SideBySide.jsx";
import { RegionsPanel } from "./RegionsPanel.jsx";
import { ExportPanel } from "./results/ExportPanel.jsx";
import { PredictPanel } from "./results/PredictPanel.jsx";
import { RocPanel } from "./results/RocPanel.jsx";
import { SavedNode } from "./results/SavedModel.jsx";
import { ScoresPanel } from "./results/ScoresPanel.jsx";
import { SizesPanel } from "./results/SizesPanel.jsx";
import { chosenPositive } from "./results/scores.js";
import { Importance } from "./study/Importance.jsx";
import { Stability } from "./study/Stability.jsx";

/**
 * @typedef {object} PanelsProps
 * @property {import("../../charts/tree/types.js").Drawing} drawing
 * @property {import("../../charts/tree/types.js").DrawnNode} node The chosen one.
 * @property {import("./Result.jsx").Summary | null} summary
 * @property {import("../../engine/useRequest.js").Answer<import("./Comparison.jsx").Compared> | null} comparison
 * @property {boolean} isSettled The drawing is that of the lab as it now stands.
 * @property {import("./useView.js").View} view
 * @property {(change: Partial<import("./useView.js").View>) => void} onChange
 * @property {(ends: string[] | null) => void} onPath Lights the ways down the tree.
 */

/** All that stands beside the tree, by the question that it answers. @param {PanelsProps} props */
export function Panels({ drawing, node, summary, comparison, isSettled, view, onChange, onPath }) {
  const about = { drawing, summary, isSettled };
  /** @param {"svg" | "png"} format */
  async function saveImage(format) {
    const { saveSheet, treeSheet } = await import("../../charts/save/sheets.js");
    await saveSheet(document, "tree", () => treeSheet(drawing, view.form), format);
  }
  const predict = <PredictPanel onPath={onPath} />;
  const ofFile = { why: { node: <SavedNode drawing={drawing} node={node} /> }, use: { predict } };
  const contents = {
    why: {
      // A new table starts with its folds shut: they could be far dearer there.
      node: <Inspector key={view.table} {...about} node={node} onChange={onChange} />,
      picks: comparison && (
        <Answered answer={comparison}>{(data) => <Comparison data={data} />}</Answered>
      ),
      regions: (
        <RegionsPanel
          key={view.table}
          mapped={view.mapped}
          onMap={(mapped) => onChange({ mapped })}
        />
      ),
      solution: <DocumentLink view="solution" />,
      book: <BookDiffers isRandomSplit={summary?.is_random_split ?? false} />,
    },
    good: {
      scores: <ScoresPanel />,
      roc: drawing.target.classes.length > 1 && <RocPanel />,
      sizes: <SizesPanel />,
      importance: <Importance lab={lab.value} positive={chosenPositive()} />,
      stability: <Stability lab={lab.value} />,
      methods: <MethodsPanel />,
    },
    use: {
      predict,
      export: <ExportPanel saveImage={saveImage} />,
    },
  };
  const groups = Object.entries(savedModel.file ? ofFile : contents).map(([group, parts]) => ({
    name: group,
    title: t(`tree.groups.${group}`),
    parts: Object.entries(parts)
      .filter(([, content]) => content)
      .map(([name, content]) => ({
        name,
        title: t(`tree.panels.${name}`),
        content,
      })),
  }));
  return (
    <LabPanels groups={groups}>
      <Guide key={view.table} {...about} />
    </LabPanels>
  );
}
