import "./WorkedNode.css";
import { t } from "../../locales/words.js";
import { ClassMark } from "../../ui/ClassMark.jsx";
import { CountBar } from "../CountBar.jsx";
import { shownPlaces } from "../places.js";
import { isListed } from "./ClassCounts.jsx";
import { decimalText, Working } from "./Working.jsx";
import { classLetter, impurityName, unitOf } from "./words.js";

/**
 * @typedef {object} NodeProps
 * @property {import("./tex.js").WorkedNode} node
 * @property {readonly (string | number | boolean)[]} [classes] By default A, B, C…
 * @property {number} [places]
 */

/** @param {NodeProps & {places: number}} props */
function Proportions({ node: { counts, shares, divisions }, classes, places }) {
  return (
    <>
      <CountBar counts={counts.map(({ value }) => value)} />
      <ul class="worked-shares">
        {counts.map(
          (count, index) =>
            isListed(count.value, counts.length) && (
              <li key={index}>
                <ClassMark index={index} label={`p(${classes?.[index] ?? classLetter(index)})`} />{" "}
                <span class="muted">{`= ${divisions[index]} ${decimalText(shares[index], places)}`}</span>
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
export function WorkedNode({ node, classes, places = shownPlaces.value, title, marked }) {
  return (
    <div class="worked-node">
      {title && <p class="worked-title">{title}</p>}
      {node.counts.length > 0 && <Proportions node={node} classes={classes} places={places} />}
      {node.lines.map((line) =>
        line.name === "impurity" ? (
          <Working
            key={line.name}
            {...line}
            name={impurityName(node.criterion)}
            places={places}
            unit={unitOf(node)}
            marked={marked}
          />
        ) : (
          <Working key={line.name} {...line} name={t(`worked.${line.name}`)} places={places} />
        ),
      )}
    </div>
  );
}
