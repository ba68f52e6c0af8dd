import { ClassSymbol } from "../../ui/ClassSymbol.jsx";

/** @typedef {{ink: string, faint?: string, marks: string}} Drawing `marks` is "class,x,y" for each. */

/** @type {Record<string, Drawing>} */
const EMBLEMS = {
  questions: {
    ink: "M32 10 14 32M32 10l12 20M44 30 34 48m10-18 10 18",
    marks: "0,12,38 1,32,54 2,55,54",
  },
  impurity: {
    ink: "M10 14v28a14 14 0 0 0 14 14h16a14 14 0 0 0 14-14V14",
    marks: "0,21,28 1,34,22 0,44,31 1,22,44 0,32,36 1,41,46",
  },
  gain: { ink: "M13 56V48M32 56V34M51 56V45", marks: "0,8,16 0,22,16 1,42,16 1,56,16" },
  cuts: {
    ink: "M35 10v44",
    faint: "M4 44h56",
    marks: "0,9,34 0,9,22 0,24,34 1,45,34 1,57,34",
  },
  regression: { ink: "M4 50h18V34h20V15h18", marks: "0,11,42 0,28,42 0,35,26 0,52,23" },
  stopping: {
    ink: "M32 8 18 26M32 8l14 18M18 26l-8 14m8-14 8 14M46 26l-8 14m8-14 8 14",
    faint: "M2 50h60",
    marks: "",
  },
  pruning: {
    ink: "M30 8 14 28M30 8l12 18M32 37l22-6",
    faint: "m43 38-9 18m9-18 12 18",
    marks: "0,12,35",
  },
  validation: {
    ink: "M24 16h34M6 32h16m20 0h16M6 48h34",
    marks: "1,12,16 1,32,32 1,52,48",
  },
  missing: {
    ink: "M32 28 18 46m14-18 14 18",
    faint: "M24 6h16v16H24z",
    marks: "0,14,53 1,50,53",
  },
  branches: { ink: "M32 8 10 42M32 8v34M32 8l22 34", marks: "0,9,50 1,32,50 2,55,50" },
  significance: { ink: "M6 56C10 4 22 6 28 30s14 24 30 25", faint: "M42 14v42", marks: "1,53,44" },
  forests: {
    ink: "M12 10 5 24m7-14 7 14M32 6l-7 14m7-14 7 14M52 10l-7 14m7-14 7 14",
    faint: "M12 32l16 16m4-20v18m20-14L36 48",
    marks: "0,32,55",
  },
  boosting: { ink: "M4 54h14V36h14V24h14v-6h14", faint: "M4 12h56", marks: "1,11,44 1,25,28" },
  reading: { ink: "M10 8v48M10 16h46M10 32h28M10 48h12", marks: "2,50,46" },
};

/** A lesson's ornament. @param {{name: string}} props */
export function Emblem({ name }) {
  const { ink, faint, marks } = EMBLEMS[name] ?? EMBLEMS.questions;
  return (
    <svg class="emblem" viewBox="0 0 64 64" aria-hidden="true">
      <g fill="none" stroke-linecap="round" stroke-linejoin="round">
        <path d={faint} stroke="var(--line-strong)" stroke-width="2" stroke-dasharray="2 5" />
        <path d={ink} stroke="var(--accent)" stroke-width="3" />
      </g>
      {marks.match(/\S+/g)?.map((mark) => {
        const [index, x, y] = mark.split(",").map(Number);
        return <ClassSymbol key={mark} index={index} x={x} y={y} radius={4.5} />;
      })}
    </svg>
  );
}
