import { conditionText } from "../../charts/tree/words.js";
import { WorkedCut } from "../../charts/worked/WorkedCut.jsx";
import { WorkedNode } from "../../charts/worked/WorkedNode.jsx";
import { useRequest } from "../../engine/useRequest.js";
import { Answered } from "../../ui/Answered.jsx";

/** The working for one cut of a source. @param {{source: import("namulab/bridge/split_source").SplitSource, cut: number | null} & import("./input.js").View} props */
export function Arithmetic({ source, cut, criterion, nats, places }) {
  const answer = useRequest("split.worked", { source, cut, criterion, nats });
  return (
    <Answered answer={answer} height={240}>
      {(data) =>
        data.cut ? (
          <WorkedCut
            cut={data.cut}
            classes={data.classes}
            conditions={data.conditions.map((side) => conditionText(side))}
            places={places}
          />
        ) : (
          <WorkedNode node={data.node} classes={data.classes} places={places} marked />
        )
      }
    </Answered>
  );
}
