import "./WorkedNode.css";
import { t } from "../../locales/words.js";
import { ClassMark } from "../../ui/ClassMark.jsx";
import { CountBar } from "../CountBar.jsx";
import { isListed } from "./ClassCounts.jsx";
import * as tex from "./tex.js";
import { decimalText, Working } from "./Working.jsx";
import { classLetter, impurityName, unitOf } from "./words.js";

/**
 * @typedef {object} NodeProps
 * @property {tex.WorkedNode} node
 * @property {readonly (string | number | boolean)[]} [classes] By default A, B, C…
 * @property {number} [places]
 */

/** @param {NodeProps & {places: number}} props */
function Proportions({ node: { counts, shares, weight }, classes, places }) {
  return (
    <>
      <CountBar counts={counts.map(({ value }) => value)} />
      <ul class="worked-shares">
        {counts.map(
          (count, index) =>
            isListed(count.value, counts.length) && (
              <li key={index}>
                <ClassMark index={index} label={`p(${classes?.[index] ?? classLetter(index)})`} />{" "}
                <span class="muted">{`= ${tex.amount(count)} / ${tex.amount(weight)} ${decimalText(shares[index], places)}`}</span>
              </li>
            ),
        )}
      </ul>
    </>
  );
}

/**
 * One node's impurity, worked out from its counts or its numbers.
 * @param {NodeProps & {title?: import("preact").ComponentChildren, marked?: boolean}} props `marked` highlights the result.
 */
export function WorkedNode({ node, classes, places = 5, title, marked }) {
  return (
    <div class="worked-node">
      {title && <p class="worked-title">{title}</p>}
      {node.mean && node.sse ? (
        <>
          <Working
            name={t("worked.mean")}
            tex={tex.mean(node, places)}
            result={node.mean}
            places={places}
          />
          <Working
            name={t("worked.sse")}
            tex={tex.squaredErrors(node, places)}
            result={node.sse}
            places={places}
          />
        </>
      ) : (
        <Proportions node={node} classes={classes} places={places} />
      )}
      <Working
        name={impurityName(node.criterion)}
        tex={tex.impurity(node, places)}
        result={node.impurity}
        places={places}
        unit={unitOf(node)}
        marked={marked}
      />
    </div>
  );
}
