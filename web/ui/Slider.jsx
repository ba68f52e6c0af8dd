import "./Slider.css";
import { short } from "../base/format.js";
import { Labelled } from "./Labelled.jsx";

/**
 * @typedef {object} SliderProps
 * @property {number} value
 * @property {number} min
 * @property {number} max
 * @property {number} [step]
 * @property {(value: number) => void} onChange Called all through a drag.
 * @property {(value: number) => string} [format] How the value is shown and spoken.
 */

/** @param {import("./Labelled.jsx").LabelProps & SliderProps} props */
export function Slider({ value, min, max, step = 1, onChange, format = short, ...labelling }) {
  const filled = max > min ? (value - min) / (max - min) : 0;
  const shown = (
    <span class="slider-value" aria-hidden="true">
      {format(value)}
    </span>
  );
  return (
    <Labelled {...labelling} aside={shown}>
      {(attributes) => (
        <input
          class="slider"
          type="range"
          min={min}
          max={max}
          step={step}
          value={value}
          aria-valuetext={format(value)}
          style={{ "--filled": String(filled) }}
          onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
          {...attributes}
        />
      )}
    </Labelled>
  );
}
