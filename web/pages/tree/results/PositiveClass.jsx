import "./curves.css";
import { t } from "../../../locales/index.js";
import { Select } from "../../../ui/Select.jsx";
import { choosePositive } from "./scores.js";

const AVERAGE = -1;

/** The class that is looked for. @param {{classes: (string | number | boolean)[], positive: number | null, mayAverage?: boolean}} props */
export function PositiveClass({ classes, positive, mayAverage }) {
  const options = classes.map((label, value) => ({ value, label: String(label) }));
  if (mayAverage && classes.length > 2) {
    options.unshift({ value: AVERAGE, label: t("results.scores.average") });
  }
  return (
    <div class="inline-field no-print">
      <Select
        label={t("results.scores.positive")}
        value={positive ?? AVERAGE}
        options={options}
        onChange={(index) => choosePositive(index === AVERAGE ? null : String(classes[index]))}
      />
    </div>
  );
}
