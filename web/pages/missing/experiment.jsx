/** The controls that both experiments have. */
import "./experiment.css";
import { percent } from "../../base/format.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Select } from "../../ui/Select.jsx";
import { Slider } from "../../ui/Slider.jsx";

/** @typedef {import("namulab/requests").Reply<"missing_studies.compare" | "missing_studies.drift">} Experiment */

/** @param {{data: Experiment, onChange: (column: string) => void}} props */
export function ColumnSelect({ data, onChange }) {
  const columns = data.columns.map((name) => ({ value: name, label: name }));
  return (
    <Select
      label={t("missing.column")}
      value={data.column}
      options={[...columns, { value: "", label: t("missing.every_column") }]}
      onChange={onChange}
    />
  );
}

/** @param {{label: string, rate: number, onChange: (rate: number) => void}} props */
export function RateSlider({ label, rate, onChange }) {
  return (
    <Slider
      label={label}
      min={0}
      max={100}
      value={Math.round(rate * 100)}
      format={() => percent(rate, 0)}
      onChange={(points) => onChange(points / 100)}
    />
  );
}

/** Says how few rows the figures rest on, and draws other gaps. @param {{data: Experiment, seed?: number, onChange: (seed: number) => void}} props */
export function Redraw({ data, seed = 0, onChange }) {
  return (
    <div class="row">
      <span class="no-print">
        <Button small icon="shuffle" onClick={() => onChange(seed + 1)}>
          {t("missing.redraw")}
        </Button>
      </span>
      <span class="small muted">{t("missing.rests_on", { count: data.held_out_rows })}</span>
    </div>
  );
}
