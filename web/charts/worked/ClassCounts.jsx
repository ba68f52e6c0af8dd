import "./ClassCounts.css";
import { short } from "../../base/format.js";
import { ClassMark } from "../../ui/ClassMark.jsx";

const FEW_CLASSES = 4;

/** Of many classes, those that a node lacks are not listed. @param {number} count @param {number} classCount */
export function isListed(count, classCount) {
  return count > 0 || classCount <= FEW_CLASSES;
}

/**
 * A node's weight in each class, in one line.
 * @param {{counts: readonly number[], classes: readonly (string | number | boolean)[]}} props
 */
export function ClassCounts({ counts, classes }) {
  return (
    <span class={counts.length > FEW_CLASSES ? "class-counts many" : "class-counts"}>
      {counts.map(
        (count, index) =>
          isListed(count, counts.length) && (
            <span key={String(classes[index])} title={String(classes[index])}>
              <ClassMark index={index} />
              <span class="sr-only">{`${classes[index]}: `}</span>
              {`${short(count)} `}
            </span>
          ),
      )}
    </span>
  );
}
