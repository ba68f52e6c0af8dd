/** The settings of an ensemble that few readers need. */
import { t } from "../../locales/index.js";
import { NumberField } from "../../ui/NumberField.jsx";
import { adjust, recipe } from "./recipe.js";

/** For the lab's Advanced fold. */
export function ownSettings() {
  const { method, bins, subsample } = recipe.value;
  const fields = (
    <>
      <NumberField
        optional
        integer
        label={t("forest.bins.label")}
        hint={
          <>
            <code>max_bins</code> {t("forest.bins.hint")}
          </>
        }
        min={2}
        value={bins}
        placeholder={t("forest.bins.none")}
        onChange={(next) => adjust({ bins: next })}
      />
      {method === "boosting" && (
        <NumberField
          label={t("forest.subsample.label")}
          hint={
            <>
              <code>subsample</code> {t("forest.subsample.hint")}
            </>
          }
          min={0.01}
          max={1}
          value={subsample ?? 1}
          onChange={(next) => adjust({ subsample: next === 1 ? null : next })}
        />
      )}
    </>
  );
  return { fields, changed: [bins, subsample].filter(Boolean).length };
}
