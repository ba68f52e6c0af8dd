import { href } from "../../../base/router.js";
import { Strip } from "../../../charts/strip/Strip.jsx";
import { t } from "../../../locales/index.js";
import { Fold } from "../../../ui/Fold.jsx";
import { Slider } from "../../../ui/Slider.jsx";
import { Arithmetic } from "../../split/Arithmetic.jsx";
import { Candidates } from "../../split/Candidates.jsx";
import { CutFigure } from "../../split/CutFigure.jsx";
import { USUAL_PLACES } from "../../split/input.js";
import { useCandidates } from "../../split/useCandidates.js";
import { Verdict } from "../../split/Verdict.jsx";
import { CriterionChoice } from "../../split/ViewControls.jsx";
import { Reveal } from "../Reveal.jsx";
import { useChoice } from "../useChoice.js";
import { Ask, LabLink } from "./shared.jsx";

/** @import { Reading } from "namulab/bridge/split" */

/**
 * @typedef {object} Options Lists are as the Split page takes them; rows and cuts count from 1.
 * @property {string} [labels]
 * @property {string} [y]
 * @property {string} [x]
 * @property {number} [cut]
 * @property {number[]} [weights]
 * @property {number} [weigh] The row whose weight has a slider.
 * @property {("criteria" | "table" | "verdict" | "arithmetic")[]} [show]
 */

const HEAVIEST = 8;

/** Rows in a strip, with a cut to drag. @param {Options} options */
export function Cut({ labels, y, x, weigh = 0, show = [], ...start }) {
  const [wanted, setCut] = useChoice("wanted", (start.cut ?? 1) - 1);
  const [weights, setWeights] = useChoice("weights", start.weights);
  const [classCriterion, setCriterion] = useChoice("classCriterion", "gini");
  const criterion = y ? "squared_error" : classCriterion;
  const given = Object.entries({ labels, y, x, weights }).filter(([, list]) => list !== undefined);
  const source = Object.fromEntries(given.map(([name, list]) => [name, String(list)]));
  return (
    <>
      {show.includes("criteria") && (
        <CriterionChoice hideLabel value={criterion} onChange={setCriterion} />
      )}
      {weights && weigh > 0 && (
        <Slider
          label={t("learn.cut.weight", { row: weigh })}
          value={weights[weigh - 1]}
          min={1}
          max={HEAVIEST}
          onChange={(value) =>
            setWeights(weights.map((old, at) => (at + 1 === weigh ? value : old)))
          }
        />
      )}
      <Ask request="split.cuts" params={{ source }}>
        {(reading) => <CutView {...{ reading, source, wanted, criterion, show }} onCut={setCut} />}
      </Ask>
      <LabLink
        href={href("split", { ...source, cut: wanted + 1, criterion: y ? null : criterion })}
      />
    </>
  );
}

/**
 * @param {{reading: Reading, source: Record<string, string>, wanted: number, criterion: string, show: NonNullable<Options["show"]>, onCut: (cut: number) => void}} props
 */
function CutView({ reading, source, wanted, criterion, show, onCut }) {
  const { cuts: given, is_numbered } = reading;
  const last = given.candidates.length - 1;
  const described = useCandidates(given, { source }, last < 0 ? null : Math.min(wanted, last));
  const { cuts, cut, need } = described;
  if (!cuts) return null;
  const chosen = { cuts, cut, onCut };
  return (
    <Reveal
      instead={<Strip {...chosen} xLabel={is_numbered ? t("split.row_number") : undefined} />}
    >
      <CutFigure {...chosen} criterion={criterion} isNumbered={is_numbered} />
      {show.includes("verdict") && <Verdict cuts={cuts} isNumbered={is_numbered} />}
      <div>
        <Fold compact title={t("learn.cut.table")} open={show.includes("table")}>
          <Candidates
            {...chosen}
            onNeed={need}
            firstPart={
              cuts.is_regression ? "errors" : show.includes("table") ? "counts" : undefined
            }
          />
        </Fold>
        <Fold compact title={t("learn.cut.working")} open={show.includes("arithmetic")}>
          <Arithmetic
            source={source}
            cut={cut}
            criterion={criterion}
            nats={false}
            places={USUAL_PLACES}
          />
        </Fold>
      </div>
    </Reveal>
  );
}
