import { useState } from "preact/hooks";
import { Regions } from "../../charts/regions/Regions.jsx";
import { StepFunction } from "../../charts/regions/StepFunction.jsx";
import { AxisChoice } from "../../lab/AxisChoice.jsx";
import { labNames } from "../../lab/state.js";
import { useLabRequest } from "../../lab/useLabRequest.js";
import { t } from "../../locales/index.js";
import { Answered } from "../../ui/Answered.jsx";
import { RequestError } from "../../ui/RequestError.jsx";
import { Select } from "../../ui/Select.jsx";
import { Switch } from "../../ui/Switch.jsx";

/** @param {{mapped: string[], onMap: (mapped: string[]) => void}} props */
export function RegionsPanel({ mapped: features, onMap }) {
  const [refit, setRefit] = useState(true);
  const [label, setLabel] = useState(/** @type {number | null} */ (null));
  const count = features.length || null;
  const answer = useLabRequest("tree.regions", { features, count, refit, label });
  const { data } = answer;
  if (!data) return <Answered answer={answer} />;
  const { regions, steps, names } = data;

  return (
    <div class="stack">
      <RequestError error={answer.error} retry={answer.retry} />
      <div class="row no-print">
        <AxisChoice
          names={names}
          features={data.features}
          onChange={(chosen) => onMap(labNames.value.own(chosen))}
        />
        {steps && steps.label !== null && (
          <Select
            label={t("regions.class")}
            value={steps.label}
            options={steps.target.classes.map((name, value) => ({ value, label: String(name) }))}
            onChange={setLabel}
          />
        )}
      </div>
      {regions && <Regions regions={regions} />}
      {steps && <StepFunction steps={steps} />}
      {data.asks_others && (
        <Switch
          label={t("regions.refit")}
          hint={t(refit ? "regions.refitted" : "regions.sliced")}
          checked={refit}
          onChange={setRefit}
        />
      )}
    </div>
  );
}
