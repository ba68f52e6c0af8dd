import "./Impurities.css";
import { Exact } from "../../charts/worked/Working.jsx";
import { impurityName, unitOf } from "../../charts/worked/words.js";
import { t } from "../../locales/index.js";

/** A node's impurity under each criterion. @param {{nodes: import("../../charts/worked/tex.js").WorkedNode[], places: number}} props */
export function Impurities({ nodes, places }) {
  return (
    <p class="impurities small">
      <span class="muted">{t("split.whole_node")}</span>
      <span>
        {nodes.map((node) => (
          <span key={node.criterion}>
            {impurityName(node.criterion)} <Exact quantity={node.impurity} places={places} />{" "}
            {unitOf(node)}
          </span>
        ))}
      </span>
    </p>
  );
}
