import { useLabRequest } from "../../../lab/useLabRequest.js";
import { Answered } from "../../../ui/Answered.jsx";
import { NodeArithmetic } from "./WorkedSplit.jsx";

/** @param {{place: {path: string} | null, classes: import("./WorkedSplit.jsx").Classes}} props */
export function Arithmetic({ place, classes }) {
  const answer = useLabRequest("tree_node.arithmetic", place);
  return (
    <Answered answer={answer}>
      {(arithmetic) => <NodeArithmetic arithmetic={arithmetic} classes={classes} />}
    </Answered>
  );
}
