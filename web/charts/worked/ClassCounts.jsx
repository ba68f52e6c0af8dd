import "./ClassCounts.css";
import { ClassMark } from "../../ui/ClassMark.jsx";
import { short } from "../../ui/format.js";

// With more classes than this, those that a node lacks are not listed.
export const FEW_CLASSES = 4;

/**
 * A node's weight in each class, in one line.
 * @param {{counts: readonly number[], classes: readonly (string | number | boolean)[]}} props
 */
export function ClassCounts({ counts, classes }) {
  return (
    <span class={counts.length > FEW_CLASSES ? "class-counts many" : "class-counts"}>
      {counts.map(
        (count, index) =>
          (count > 0 || counts.length <= FEW_CLASSES) && (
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
