import { useState } from "preact/hooks";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Fold } from "../../ui/Fold.jsx";
import { Notices } from "../../ui/Notices.jsx";
import { Select } from "../../ui/Select.jsx";
import { Switch } from "../../ui/Switch.jsx";
import { METHODS, methodOf, SETTING_NAMES } from "../address.js";
import { lab, setLab, updateLab } from "../state.js";
import { useLabRequest } from "../useLabRequest.js";
import { ClassWeights } from "./ClassWeights.jsx";
import {
  blamedSetting,
  currentSettings,
  isChanged,
  isOffered,
  labelling,
  NumberSetting,
} from "./fields.jsx";
import { PolicyFields } from "./PolicyFields.jsx";

/**
 * @typedef {import("../address.js").SettingName} SettingName
 * @typedef {import("./fields.jsx").Blame} Blame
 */

/** @type {import("./fields.jsx").NumberName[]} */
const STOPPING_RULES = [
  "max_depth",
  "max_leaf_nodes",
  "min_samples_leaf",
  "min_samples_split",
  "min_weight_fraction_leaf",
  "min_impurity_decrease",
  "ccp_alpha",
];

/** @type {Record<string, string | number | undefined>} */
const COLUMNS_TRIED = { all: undefined, sqrt: "sqrt", log2: "log2", typed: 1 };
const SPSS_LIMITS = { max_depth: 3, min_samples_split: 100, min_samples_leaf: 50 };

/**
 * Folded settings. The heading counts those that are changed, and an error unfolds them.
 * @param {Blame & {title: string, names: SettingName[], children: import("preact").ComponentChildren}} props
 */
function Group({ title, names, error, children }) {
  const count = names.filter(isChanged).length;
  const isBlamed = names.some((name) => name === blamedSetting(error));
  const [wasBlamed, setWasBlamed] = useState(false);
  // Mending the value must not fold the control away under the reader's hands.
  if (isBlamed && !wasBlamed) setWasBlamed(true);
  if (!names.some(isOffered)) return null;
  return (
    <Fold
      compact
      title={title}
      note={count > 0 && t("lab.changed", { count })}
      open={wasBlamed}
      onToggle={(isOpen) => isOpen || setWasBlamed(false)}
    >
      <div class="stack">{children}</div>
    </Fold>
  );
}

/** @param {Blame & {hasClasses: boolean}} props */
function Criterion({ hasClasses, error }) {
  const choices = hasClasses ? methodOf(lab.value.settings).criteria : METHODS.cart.number_criteria;
  if (!isOffered("criterion")) return null;
  return (
    <Select
      {...labelling("criterion", error)}
      hint={null}
      value={currentSettings().criterion ?? choices[0]}
      options={choices.map((name) => ({ value: name, label: t(`lab.criterion.${name}`) }))}
      onChange={(name) => updateLab({ settings: { criterion: name === choices[0] ? null : name } })}
    />
  );
}

/** How many columns each node may try: all, a rule, or a number. @param {Blame} props */
function ColumnsTried({ error }) {
  const { max_features } = currentSettings();
  const isTyped = typeof max_features === "number";
  return (
    <>
      <Select
        {...labelling("max_features", isTyped ? null : error)}
        value={isTyped ? "typed" : (max_features ?? "all")}
        options={Object.keys(COLUMNS_TRIED).map((value) => ({
          value,
          label: t(`lab.columns_tried.${value}`),
        }))}
        onChange={(way) => updateLab({ settings: { max_features: COLUMNS_TRIED[way] } })}
      />
      {isTyped && (
        <NumberSetting name="max_features" label={t("lab.columns_tried.count")} error={error} />
      )}
    </>
  );
}

/** Why some hand-picked splits do not apply to this table. */
export function SetAsidePicks() {
  const hasPicks = lab.value.picks.length > 0;
  const { data } = useLabRequest(
    "lab.outline",
    hasPicks ? { lab: { ...lab.value, settings: {} } } : null,
  );
  return hasPicks ? <Notices notices={data?.notices} kind="warning" /> : null;
}

/** @param {Blame & {hidden: SettingName[], depthSlider: import("preact").ComponentChildren}} props */
export function SettingsPanel({ hidden, depthSlider, error }) {
  const { data } = useLabRequest("lab.outline", { lab: { ...lab.value, settings: {} } });
  const classes = data?.target.classes.map(String) ?? [];
  const hasClasses = !data || classes.length > 0;
  const rules = STOPPING_RULES.filter((name) => !hidden.includes(name));
  const { picks } = lab.value;

  return (
    <>
      <div class="stack lab-common">
        {depthSlider}
        {!hidden.includes("criterion") && <Criterion hasClasses={hasClasses} error={error} />}
        {isOffered("prune") && (
          <Switch
            {...labelling("prune", error)}
            checked={currentSettings().prune}
            onChange={(prune) => updateLab({ settings: { prune } })}
          />
        )}
        {currentSettings().prune && <NumberSetting name="confidence" error={error} />}
        <NumberSetting name="alpha_merge" error={error} />
        <NumberSetting name="alpha_split" error={error} />
        {isOffered("alpha_split") && (
          <Button small onClick={() => updateLab({ settings: SPSS_LIMITS })}>
            {t("lab.spss")}
          </Button>
        )}
        {picks.length > 0 && (
          <Button small icon="close" onClick={() => updateLab({ picks: [] })}>
            {t("lab.clear_picks", { count: picks.length })}
          </Button>
        )}
      </div>
      <Group
        title={t("lab.group.stopping")}
        names={rules.filter((name) => name !== "max_depth")}
        error={error}
      >
        {rules.map((name) => (
          <NumberSetting key={name} name={name} error={name === "max_depth" ? null : error} />
        ))}
      </Group>
      <Group
        title={t("lab.group.missing")}
        names={["missing", "fill_value", "add_indicator"]}
        error={error}
      >
        <PolicyFields error={error} />
      </Group>
      <Group
        title={t("lab.group.other")}
        names={["class_weight", "random_state", "max_features"]}
        error={error}
      >
        {(hasClasses || isChanged("class_weight")) && (
          <ClassWeights classes={classes} error={error} />
        )}
        {isOffered("max_features") && !hidden.includes("max_features") && (
          <ColumnsTried error={error} />
        )}
        <NumberSetting name="random_state" error={error} />
      </Group>
      {SETTING_NAMES.some((name) => !["method", "max_depth"].includes(name) && isChanged(name)) && (
        <div class="stack lab-common">
          <Button
            small
            icon="reset"
            onClick={() =>
              setLab({ ...lab.value, settings: { method: lab.value.settings.method } })
            }
          >
            {t("lab.reset")}
          </Button>
        </div>
      )}
    </>
  );
}
