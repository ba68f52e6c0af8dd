import { labHref } from "../../../lab/address.js";
import { Board } from "../../draw/Board.jsx";
import { readCuts, spellCuts } from "../../draw/cuts.js";
import { useChoice } from "../useChoice.js";
import { Ask, LabLink, labOf } from "./shared.jsx";

/** A scatter to cut by hand. @param {import("./shared.jsx").LabOptions & {features: string[], plain?: boolean}} options */
export function Draw({ features, plain, ...options }) {
  const [text, setText] = useChoice("cuts", "");
  const [compare, setCompare] = useChoice("compare", false);
  const [lab, cuts] = [labOf(options), readCuts(text)];
  const [x, y] = features;
  return (
    <>
      <Ask request="draw.table" params={{ lab, features, cuts, compare }}>
        {(board) => (
          <Board
            board={board}
            cuts={cuts}
            onCuts={(next) => setText(spellCuts(next))}
            compares={compare}
            onCompare={setCompare}
            isPlain={plain}
          />
        )}
      </Ask>
      <LabLink
        href={labHref("draw", { source: lab.source, plan: options.plan }, { x, y, cuts: text })}
      />
    </>
  );
}
