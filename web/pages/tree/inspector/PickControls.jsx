import { bisector } from "d3-array";
import { answerText } from "../../../charts/tree/words.js";
import { t } from "../../../locales/index.js";
import { NumberField } from "../../../ui/NumberField.jsx";
import { Segmented } from "../../../ui/Segmented.jsx";
import { Slider } from "../../../ui/Slider.jsx";
import { thresholdCuts } from "./Candidates.jsx";

/** @import { ChoiceProps } from "./Candidates.jsx" */

// Beyond this, a set is chosen from the table of cuts.
const MOST_CHECKBOXES = 300;
const nearest = bisector((/** @type {{at: number}} */ { at }) => at).center;

/** @param {ChoiceProps} props */
function Threshold({ cuts, pick, onPick }) {
  const curve = thresholdCuts(cuts, pick);
  if (curve.length === 0) return null;
  return (
    <>
      {curve.length > 1 && (
        <Slider
          label={t("inspector.move_cut")}
          value={nearest(curve, pick.threshold ?? Number.MAX_VALUE)}
          min={0}
          max={curve.length - 1}
          format={(place) => answerText({ ...curve[place].left, gaps: false })}
          onChange={(place) => onPick(curve[place].pick)}
        />
      )}
      {cuts.kind === "number" && (
        <NumberField
          label={t("inspector.type_threshold")}
          value={pick.threshold}
          onChange={(/** @type {number} */ threshold) => onPick({ ...pick, threshold })}
        />
      )}
    </>
  );
}

/** @param {ChoiceProps} props */
function Levels({ cuts: { levels }, pick, onPick }) {
  if (levels.length > MOST_CHECKBOXES) return null;
  const left = pick.left_levels ?? [];
  /** @param {(typeof levels)[number]} toggled */
  const toggle = (toggled) =>
    onPick({
      ...pick,
      left_levels: levels.filter((level) => left.includes(level) !== (level === toggled)),
    });
  return (
    <fieldset class="field">
      <legend class="field-label">{t("inspector.goes_left")}</legend>
      <div class="chooser-levels">
        {levels.map((level) => (
          <label key={String(level)}>
            <input
              type="checkbox"
              class="tick"
              checked={left.includes(level)}
              onChange={() => toggle(level)}
            />
            {String(level)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** The controls that shape a hand-picked split. @param {ChoiceProps} props */
export function PickControls(props) {
  const { cuts, pick, onPick } = props;
  const asksMissing = pick.threshold === undefined && !pick.left_levels;
  return (
    <>
      {cuts.kind === "category" ? <Levels {...props} /> : <Threshold {...props} />}
      {cuts.learns_gap_side && !asksMissing && (
        <Segmented
          label={t("inspector.gaps_go")}
          value={pick.gaps_left}
          options={[true, false].map((value) => ({
            value,
            label: t(value ? "common.left" : "common.right"),
          }))}
          onChange={(gaps_left) => onPick({ ...pick, gaps_left })}
        />
      )}
    </>
  );
}
