import { ClassSymbol } from "../../ui/ClassSymbol.jsx";
import { classColor } from "../../ui/classes.js";

const DRAWINGS = {
  start: (
    <>
      <path d="M28 14 17 28m11-14 11 14m0 0-7 13m7-13 7 13" />
      <g stroke="none">
        <ClassSymbol index={0} x={15} y={31} radius={4.5} />
        <ClassSymbol index={0} x={31} y={43} radius={4} />
        <ClassSymbol index={1} x={46} y={43} radius={4} />
      </g>
    </>
  ),
  learn: (
    <>
      <path d="M28 16c-5-4-12-5-20-4v29c8-1 15 0 20 4 5-4 12-5 20-4V12c-8-1-15 0-20 4v29" />
      <g stroke="none">
        <ClassSymbol index={0} x={18} y={28} radius={4.5} />
        <ClassSymbol index={1} x={38} y={28} radius={4.5} />
      </g>
    </>
  ),
  split: (
    <>
      {[6, 16, 32, 42].map((x) => (
        <rect
          key={x}
          x={x}
          y="20"
          width="8"
          height="16"
          rx="2"
          stroke="none"
          fill={classColor(x < 28 ? 0 : 1)}
        />
      ))}
      <path d="M28 11v34" />
    </>
  ),
  tree: (
    <>
      <path d="M9 12h38v32H9zM9 21h38M22 12v32M35 12v32" />
      <g stroke="none">
        <ClassSymbol index={0} x={41} y={28} radius={3} />
        <ClassSymbol index={1} x={41} y={37} radius={3} />
      </g>
    </>
  ),
};

/** A small picture of one way in. @param {{name: keyof typeof DRAWINGS}} props */
export function Sketch({ name }) {
  return (
    <svg class="home-sketch" viewBox="0 0 56 56" aria-hidden="true">
      {DRAWINGS[name]}
    </svg>
  );
}
