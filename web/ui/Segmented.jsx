import "./Segmented.css";
import { useId } from "preact/hooks";
import { FieldNote } from "./Labelled.jsx";

/**
 * One of a few options, all in view.
 * @template T
 * @param {import("./Labelled.jsx").LabelProps & import("./Select.jsx").ChoiceProps<T, import("preact").ComponentChildren>} props
 */
export function Segmented({ label, hideLabel, hint, error, disabled, value, options, onChange }) {
  const id = useId();
  return (
    <fieldset class="field" disabled={disabled} aria-describedby={error || hint ? id : undefined}>
      <legend class={hideLabel ? "sr-only" : "field-label segmented-label"}>{label}</legend>
      <div class="segmented">
        {options.map((option) => (
          <label key={String(option.value)}>
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
      <FieldNote id={id} hint={hint} error={error} />
    </fieldset>
  );
}
