import { has, t } from "../../locales/index.js";
import { Select } from "../../ui/Select.jsx";
import { Switch } from "../../ui/Switch.jsx";
import { methodOf } from "../address.js";
import { lab, updateLab } from "../state.js";
import { currentSettings, isOffered, labelling, NumberSetting } from "./fields.jsx";
import { policyOptions } from "./policies.js";

/** @param {import("./fields.jsx").Blame} props */
export function PolicyFields({ error }) {
  const { missing, add_indicator } = currentSettings();
  const about = `lab.policy_about.${missing}`;
  return (
    <>
      <Select
        {...labelling("missing", error)}
        hint={has(about) && t(about)}
        value={missing}
        options={policyOptions(methodOf(lab.value.settings).policies)}
        onChange={(policy) => updateLab({ settings: { missing: policy } })}
      />
      <NumberSetting name="fill_value" error={error} />
      {isOffered("add_indicator") && (
        <Switch
          {...labelling("add_indicator", error)}
          checked={add_indicator}
          onChange={(checked) => updateLab({ settings: { add_indicator: checked } })}
        />
      )}
    </>
  );
}
