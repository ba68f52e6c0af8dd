import "./ClassMark.css";
import { ClassSymbol } from "./ClassSymbol.jsx";

/**
 * A class's colour and shape in a line of text, with its name if given.
 * @param {{index: number, label?: string | number | boolean}} props
 */
export function ClassMark({ index, label }) {
  return (
    <span class="class-mark">
      <svg viewBox="-7 -7 14 14" aria-hidden="true">
        <ClassSymbol index={index} radius={5.5} />
      </svg>
      {label !== undefined && <span>{String(label)}</span>}
    </span>
  );
}
