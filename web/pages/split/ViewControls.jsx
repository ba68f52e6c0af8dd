import { setQuery } from "../../base/router.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Segmented } from "../../ui/Segmented.jsx";
import { Select } from "../../ui/Select.jsx";
import { PLACES, view } from "./input.js";

export const CLASS_CRITERIA = ["gini", "entropy"];

/** @param {{value: string, onChange: (criterion: string) => void, hideLabel?: boolean}} props */
export function CriterionChoice(props) {
  const options = CLASS_CRITERIA.map((value) => ({ value, label: t(`common.${value}`) }));
  return <Segmented label={t("split.criterion")} options={options} {...props} />;
}

/** The criterion of the whole page. @param {{hideLabel?: boolean}} props */
export function PageCriterion({ hideLabel }) {
  return (
    <CriterionChoice
      hideLabel={hideLabel}
      value={view.value.criterion}
      onChange={(criterion) => setQuery({ criterion, measure: null })}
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
        label={t("split.places")}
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
