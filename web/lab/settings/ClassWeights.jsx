import { t } from "../../locales/index.js";
import { ClassMark } from "../../ui/ClassMark.jsx";
import { NumberField } from "../../ui/NumberField.jsx";
import { Select } from "../../ui/Select.jsx";
import { isRecord } from "../../work/keeper.js";
import { labNames, updateLab } from "../state.js";
import { adjust, currentSettings, labelling } from "./fields.jsx";

/** @type {Record<string, import("../address.js").Settings["class_weight"]>} */
const KINDS = { equal: undefined, balanced: "balanced", typed: {} };

/** @param {import("./fields.jsx").Blame & {classes: string[]}} props */
export function ClassWeights({ classes, error }) {
  const weights = labNames.value.shown(currentSettings()).class_weight;
  const typed = isRecord(weights) ? weights : null;
  return (
    <>
      <Select
        {...labelling("class_weight", error)}
        value={typed ? "typed" : weights ? "balanced" : "equal"}
        options={Object.keys(KINDS).map((kind) => ({
          value: kind,
          label: t(`lab.weights.${kind}`),
        }))}
        onChange={(kind) => updateLab({ settings: { class_weight: KINDS[kind] } })}
      />
      {typed &&
        classes.map((label, index) => (
          <div key={index} class="number-setting">
            <NumberField
              label={<ClassMark index={index} label={label} />}
              min={0}
              value={Object.hasOwn(typed, label) ? typed[label] : 1}
              onChange={(weight) => adjust("class_weight", { ...typed, [label]: weight })}
            />
          </div>
        ))}
    </>
  );
}
