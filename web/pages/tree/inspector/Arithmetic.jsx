import { NodeArithmetic } from "../../../charts/worked/WorkedSplit.jsx";
import { useLabRequest } from "../../../lab/useLabRequest.js";
import { Answered } from "../../../ui/Answered.jsx";

/** @param {{place: {path: string} | null, classes: import("../../../charts/worked/WorkedSplit.jsx").Classes}} props */
export function Arithmetic({ place, classes }) {
  const answer = useLabRequest("tree_node.arithmetic", place);
  return (
    <Answered answer={answer}>
      {(arithmetic) => <NodeArithmetic arithmetic={arithmetic} classes={classes} />}
    </Answered>
  );
}
