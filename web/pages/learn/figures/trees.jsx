/** A grown tree: a node's rows, and the boxes that the leaves are. */
import { percent } from "../../../base/format.js";
import { Regions } from "../../../charts/regions/Regions.jsx";
import { PlainTree } from "../../../charts/tree/PlainTree.jsx";
import { predictionText, ruleText } from "../../../charts/tree/words.js";
import { labHref } from "../../../lab/address.js";
import { t } from "../../../locales/index.js";
import { ClassMark } from "../../../ui/ClassMark.jsx";
import { Stat } from "../../../ui/Stat.jsx";
import { useChoice } from "../useChoice.js";
import { Ask, Crowd, DepthSlider, LabLink, LabTree, labOf } from "./shared.jsx";

/**
 * @import { Drawing, LabOptions } from "./shared.jsx"
 */

/** @param {{drawing: Drawing, path: string}} props */
function NodeRows({ drawing: { nodes, target }, path }) {
  const way = nodes.filter((node) => path.startsWith(node.path));
  const node = way[way.length - 1];
  const isTied = node.outcome.filter((rows) => rows === node.outcome[node.prediction]).length > 1;
  return (
    <div class="stack tight" aria-live="polite">
      <strong>{ruleText(way.flatMap(({ branch }) => branch ?? []))}</strong>
      {target.classes.length > 0 && <Crowd counts={node.outcome} />}
      <div class="figure-stats">
        {target.classes.map((label, index) => (
          <Stat
            key={index}
            label={<ClassMark index={index} label={label} />}
            value={percent(node.proportions[index], 0)}
            note={t("common.row_count", { count: node.outcome[index] })}
          />
        ))}
      </div>
      <p>
        {t(node.is_leaf ? "learn.rows.leaf" : "learn.rows.inner")}{" "}
        <mark>{predictionText(target, node.prediction)}</mark>
        {isTied && target.classes.length > 0 && ` ${t("learn.rows.tied")}`}
      </p>
    </div>
  );
}

/** @param {LabOptions} options */
export function Rows(options) {
  const lab = labOf(options);
  const [path, setPath] = useChoice("path", "");
  return (
    <>
      <Ask request="tree.drawing" params={{ lab, charts: false }}>
        {(drawing) => (
          <div class="columns figure-pair">
            <PlainTree drawing={drawing} selected={path} onSelect={setPath} conceal={["numbers"]} />
            <NodeRows drawing={drawing} path={path} />
          </div>
        )}
      </Ask>
      <LabLink href={labHref("tree", lab)} />
    </>
  );
}

/** @param {LabOptions & {features: string[], deepest: number}} options */
export function Boxes({ features, deepest, ...options }) {
  const [depth, setDepth] = useChoice("depth", 1);
  const lab = labOf(options, { max_depth: depth });
  return (
    <>
      <DepthSlider value={depth} max={deepest} onChange={setDepth} />
      <div class="columns figure-pair">
        <Ask request="tree.regions" params={{ lab, features }}>
          {({ regions }) => regions && <Regions regions={regions} />}
        </Ask>
        <LabTree lab={lab} conceal={["numbers"]} />
      </div>
      <LabLink href={labHref("tree", lab, { open: "regions" })} />
    </>
  );
}
