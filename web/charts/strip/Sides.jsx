import "./Sides.css";
import { fixed } from "../../base/format.js";
import { t } from "../../locales/words.js";
import { CountBar } from "../CountBar.jsx";
import { conditionText, meanText } from "../tree/words.js";
import { ClassCounts } from "../worked/ClassCounts.jsx";
import { answerName, impurityName } from "../worked/words.js";

const SIDES = /** @type {const} */ (["left", "right"]);

/**
 * What a cut leaves on each side of the strip.
 * @param {{cuts: import("./types.js").Cuts, cut: number, criterion: string}} props
 */
export function Sides({ cuts, cut, criterion }) {
  const candidate = cuts.candidates[cut];
  return (
    <div class="strip-sides">
      {SIDES.map((side, index) => (
        <div key={side}>
          <strong>
            <span class="sr-only">{`${t(`common.${side}`)}: `}</span>
            {conditionText(candidate.conditions[index])}
          </strong>
          {!cuts.is_regression && <CountBar counts={candidate[side]} />}
          <p>
            {cuts.is_regression ? (
              <span>{`${answerName(cuts.scores[criterion].parent)} ${meanText(candidate[side][0])}`}</span>
            ) : (
              <ClassCounts counts={candidate[side]} classes={cuts.classes} />
            )}{" "}
            <span class="muted">{`${impurityName(criterion)} ${fixed(candidate.impurities[criterion][side])}`}</span>
          </p>
        </div>
      ))}
    </div>
  );
}
