/** What the settings' controls have in common. */
import "./fields.css";
import { has, t, word } from "../../locales/index.js";
import { NumberField } from "../../ui/NumberField.jsx";
import { defaultsOf, methodHas, SETTING_NAMES } from "../address.js";
import { lab, updateLab } from "../state.js";

/**
 * @typedef {import("../address.js").SettingName} SettingName
 * @typedef {import("../../engine/errors.js").Failure} Failure
 * @typedef {{error?: Failure | null}} Blame The error is shown only by the control that caused it.
 */

// A drag or a number being typed is one step for Back.
const ONE_GESTURE_MS = 800;

/** @type {Record<string, SettingName>} */
const SETTING_OF_ERROR = {
  setting_fraction: "min_weight_fraction_leaf",
  class_weight_without_classes: "class_weight",
  total_weight: "class_weight",
  method_needs_classes: "method",
  gap_refused: "missing",
  new_level_refused: "missing",
};

const NUMBER_LIMITS = {
  max_depth: { min: 0, integer: true },
  min_samples_split: { min: 2, integer: true },
  min_samples_leaf: { min: 1, integer: true },
  min_weight_fraction_leaf: { min: 0, max: 0.5 },
  max_leaf_nodes: { min: 2, integer: true },
  min_impurity_decrease: { min: 0 },
  ccp_alpha: { min: 0 },
  random_state: { min: 0, max: Number.MAX_SAFE_INTEGER, integer: true },
  fill_value: {},
  max_features: { min: 0 },
  confidence: { min: 0, max: 0.5 },
  alpha_merge: { min: 0, max: 1 },
  alpha_split: { min: 0, max: 1 },
};

/** @typedef {keyof typeof NUMBER_LIMITS} NumberName */

/** @param {Failure | null} [error] @returns {SettingName | null} */
export function blamedSetting(error) {
  if (!error) return null;
  const named = SETTING_NAMES.find((name) => name === error.values.name);
  return named ?? SETTING_OF_ERROR[error.code] ?? null;
}

/** The settings in hand, with the defaults filled in. */
export function currentSettings() {
  return { ...defaultsOf(lab.value.settings), ...lab.value.settings };
}

/** @param {SettingName} name */
export const isChanged = (name) => currentSettings()[name] !== defaultsOf(lab.value.settings)[name];

/** Whether the method in hand has this setting. @param {SettingName} name */
export const isOffered = (name) => methodHas(lab.value.settings, name);

let gesture = { name: "", at: 0 };

/** @template {SettingName} Name @param {Name} name @param {import("../address.js").Settings[Name]} value */
export function adjust(name, value) {
  const replace = gesture.name === name && performance.now() - gesture.at < ONE_GESTURE_MS;
  gesture = { name, at: performance.now() };
  updateLab({ settings: { [name]: value } }, { replace });
}

/** A setting's label, scikit-learn's name for it, and its error. @param {SettingName} name @param {Failure | null} [error] */
export function labelling(name, error) {
  return {
    label: t(`lab.setting.${name}`),
    hint: has(`lab.hint.${name}`) ? t(`lab.hint.${name}`) : name,
    error: error && blamedSetting(error) === name && word(error),
  };
}

/** An empty box means the default, or no limit. @param {Blame & {name: NumberName, label?: string}} props */
export function NumberSetting({ name, label, error }) {
  if (!isOffered(name)) return null;
  const value = lab.value.settings[name];
  return (
    <div class={has(`lab.hint.${name}`) ? "number-setting" : "number-setting two-names"}>
      <NumberField
        {...labelling(name, error)}
        label={label ?? labelling(name).label}
        {...NUMBER_LIMITS[name]}
        optional
        value={typeof value === "string" ? undefined : value}
        placeholder={name === "max_depth" ? t("lab.no_limit") : placeholder(name)}
        onChange={(typed) => adjust(name, typed ?? (name === "max_depth" ? null : undefined))}
      />
    </div>
  );
}

/** @param {NumberName} name */
function placeholder(name) {
  return String(defaultsOf(lab.value.settings)[name] ?? t(`lab.unset.${name}`));
}
