import { setQuery } from "../../base/router.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Segmented } from "../../ui/Segmented.jsx";
import { Select } from "../../ui/Select.jsx";
import { PLACES, view } from "./input.js";

/** @param {{value: string, criteria?: string[], onChange: (criterion: string) => void, hideLabel?: boolean}} props */
export function CriterionChoice({ criteria = ["gini", "entropy"], ...choice }) {
  const options = criteria.map((value) => ({ value, label: t(`common.${value}`) }));
  return <Segmented label={t("split.criterion")} options={options} {...choice} />;
}

/** The criterion that the address asks for, if it suits the target. @param {string[]} criteria */
export function chosenAmong(criteria) {
  return criteria.find((name) => name === view.value.criterion) ?? criteria[0];
}

/**
 * The criterion of the whole page.
 * @param {{criteria: string[], hideLabel?: boolean, renumbers?: boolean}} props `renumbers` says that the criteria differ in their candidates.
 */
export function PageCriterion({ criteria, hideLabel, renumbers }) {
  return (
    <CriterionChoice
      hideLabel={hideLabel}
      criteria={criteria}
      value={chosenAmong(criteria)}
      onChange={(criterion) =>
        setQuery({ criterion, measure: null, ...(renumbers && { cut: null }) })
      }
    />
  );
}

/** Units, decimal places and printing. @param {{hasClasses: boolean, children?: import("preact").ComponentChildren}} props */
export function ViewControls({ hasClasses, children }) {
  const { nats, places } = view.value;
  return (
    <div class="row no-print">
      {children}
      {hasClasses && (
        <Segmented
          label={t("split.unit")}
          value={nats}
          options={[false, true].map((value) => ({
            value,
            label: t(value ? "worked.nats" : "worked.bits"),
          }))}
          onChange={(value) => setQuery({ unit: value ? "nats" : null })}
        />
      )}
      <Select
        label={t("worked.places")}
        value={places}
        options={PLACES.map((value) => ({ value, label: String(value) }))}
        onChange={(value) => setQuery({ places: value })}
      />
      <Button icon="print" onClick={() => print()}>
        {t("common.print")}
      </Button>
    </div>
  );
}
