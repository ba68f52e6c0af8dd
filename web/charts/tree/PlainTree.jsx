import { useMemo } from "preact/hooks";
import { TreeDrawing } from "./TreeDrawing.jsx";

/**
 * A tree without the mark for where a gap would go, for readers who have not met gaps yet.
 * @param {import("./TreeDrawing.jsx").TreeDrawingProps} props
 */
export function PlainTree({ drawing, ...look }) {
  const unmarked = useMemo(() => {
    const nodes = drawing.nodes.map(({ branch, ...node }) => ({
      ...node,
      branch: branch && { ...branch, gaps: branch.gaps && branch.gaps_seen },
    }));
    return { ...drawing, nodes };
  }, [drawing]);
  return <TreeDrawing drawing={unmarked} maxHeight={440} {...look} />;
}
