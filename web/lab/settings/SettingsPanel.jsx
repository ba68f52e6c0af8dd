import { useState } from "preact/hooks";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Fold } from "../../ui/Fold.jsx";
import { Notices } from "../../ui/Notices.jsx";
import { Segmented } from "../../ui/Segmented.jsx";
import { DEFAULT_LAB, SETTING_NAMES } from "../address.js";
import { lab, setLab, updateLab } from "../state.js";
import { useLabRequest } from "../useLabRequest.js";
import { ClassWeights } from "./ClassWeights.jsx";
import { blamedSetting, currentSettings, isChanged, labelling, NumberSetting } from "./fields.jsx";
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
  const choices = hasClasses ? ["gini", "entropy"] : ["squared_error"];
  // With one choice, the control is needed only to mend a link that names another.
  if (choices.length === 1 && !isChanged("criterion")) return null;
  return (
    <Segmented
      {...labelling("criterion", error)}
      hint={null}
      value={currentSettings().criterion ?? choices[0]}
      options={choices.map((name) => ({ value: name, label: t(`common.${name}`) }))}
      onChange={(name) => updateLab({ settings: { criterion: name === choices[0] ? null : name } })}
    />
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
        <Criterion hasClasses={hasClasses} error={error} />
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
      <Group title={t("lab.group.other")} names={["class_weight", "random_state"]} error={error}>
        {(hasClasses || isChanged("class_weight")) && (
          <ClassWeights classes={classes} error={error} />
        )}
        <NumberSetting name="random_state" error={error} />
      </Group>
      {SETTING_NAMES.some((name) => name !== "max_depth" && isChanged(name)) && (
        <div class="stack lab-common">
          <Button
            small
            icon="reset"
            onClick={() => setLab({ ...lab.value, settings: DEFAULT_LAB.settings })}
          >
            {t("lab.reset")}
          </Button>
        </div>
      )}
    </>
  );
}
