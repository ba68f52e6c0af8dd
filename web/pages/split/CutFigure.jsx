import "./CutFigure.css";
import { useRef } from "preact/hooks";
import { fixed } from "../../base/format.js";
import { Sides } from "../../charts/strip/Sides.jsx";
import { Strip } from "../../charts/strip/Strip.jsx";
import { winners } from "../../charts/strip/winners.js";
import { equalsSign } from "../../charts/worked/Working.jsx";
import { impurityName, impurityTerm } from "../../charts/worked/words.js";
import { t } from "../../locales/index.js";
import { Badge } from "../../ui/Badge.jsx";
import { Button } from "../../ui/Button.jsx";
import { Term } from "../../ui/Term.jsx";
import { USUAL_PLACES } from "./input.js";

/**
 * @typedef {object} FigureProps
 * @property {import("../../charts/strip/types.js").Cuts} cuts
 * @property {number | null} cut Null when there is nowhere to cut.
 * @property {(cut: number) => void} onCut
 * @property {string} criterion
 * @property {number} [places]
 * @property {boolean} [hasRivals] Whether there are other columns, which may hold a better cut.
 * @property {boolean} [isNumbered] Whether x only numbers the rows.
 */

/** @param {FigureProps & {cut: number, onFound: () => void}} props `onFound` is called as the button goes away. */
function Outcome({ cuts, cut, onCut, criterion, places = USUAL_PLACES, hasRivals, onFound }) {
  const { parent, gain } = cuts.scores[criterion];
  const best = winners(cuts.scores[criterion]);
  const isBest = best.includes(cut);
  const isUseless = best.length === 0;
  const isTied = best.length > 1;
  const after = cuts.candidates[cut].impurities[criterion].weighted;
  const before = fixed(parent.impurity.value, places);
  return (
    <div class="cut-outcome">
      <p class="cut-sum" style={{ "--digits": before.length }}>
        <span>
          <Term id={impurityTerm(criterion)}>
            {t("split.before", { name: impurityName(criterion) })}
          </Term>{" "}
          <b>{before}</b>
        </span>
        <span>
          <i> − </i>
          <span>{t("split.after")}</span> <b>{fixed(after, places)}</b>
        </span>
        <span>
          <i>{` ${equalsSign([parent.impurity.value, after, gain[cut]], places)} `}</i>
          <Term id="gain">{t("common.gain")}</Term>{" "}
          <b>
            <mark>{fixed(gain[cut], places)}</mark>
          </b>
        </span>
      </p>
      <div class="cut-praise no-print">
        <span aria-live="polite">
          {isUseless && <Badge>{t(hasRivals ? "split.no_gain_here" : "split.no_gain")}</Badge>}
          {isBest && (
            <Badge kind="best">
              {t(`split.${isTied ? "tied_best" : "best"}${hasRivals ? "_here" : ""}`)}
            </Badge>
          )}
        </span>
        {!isUseless && (!isBest || isTied) && (
          <Button
            small
            onClick={() => {
              onCut(best[(best.indexOf(cut) + 1) % best.length]);
              if (!isTied) onFound();
            }}
          >
            {t(isBest ? "split.show_tie" : "split.show_best")}
          </Button>
        )}
      </div>
    </div>
  );
}

/** The strip, what the cut leaves on each side, and its gain. @param {FigureProps} props */
export function CutFigure(props) {
  const { cuts, cut, onCut, criterion, isNumbered } = props;
  const figure = useRef(/** @type {HTMLDivElement | null} */ (null));
  const focusLine = () =>
    /** @type {SVGElement | null | undefined} */ (
      figure.current?.querySelector("[role=slider]")
    )?.focus({ preventScroll: true });
  return (
    <div class="stack tight" ref={figure}>
      {cut !== null && <Sides cuts={cuts} cut={cut} criterion={criterion} />}
      <Strip
        cuts={cuts}
        cut={cut}
        onCut={onCut}
        criterion={criterion}
        xLabel={isNumbered ? t("split.row_number") : undefined}
      />
      {cut !== null && <Outcome {...props} cut={cut} onFound={focusLine} />}
    </div>
  );
}
