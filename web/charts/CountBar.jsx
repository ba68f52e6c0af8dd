import "./CountBar.css";
import { classColor } from "../ui/classes.js";

/** A node's mix of classes as one stacked bar. Give the counts in words beside it. @param {{counts: readonly number[]}} props */
export function CountBar({ counts }) {
  const largest = Math.max(...counts);
  return (
    <span class="count-bar" aria-hidden="true">
      {counts.map(
        (count, index) =>
          count > 0 && (
            <span
              key={index}
              style={{ flexGrow: String(count / largest), background: classColor(index) }}
            />
          ),
      )}
    </span>
  );
}
