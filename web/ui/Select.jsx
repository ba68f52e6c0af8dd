import { Labelled } from "./Labelled.jsx";

/**
 * @template T
 * @template [Label=string]
 * @typedef {object} ChoiceProps
 * @property {T} value
 * @property {readonly {value: T, label: Label, disabled?: boolean}[]} options
 * @property {(value: T) => void} onChange
 */

/**
 * One of many options. Values may be of any type.
 * @template T
 * @param {import("./Labelled.jsx").LabelProps & ChoiceProps<T>} props
 */
export function Select({ value, options, onChange, ...labelling }) {
  const chosen = options.findIndex((option) => option.value === value);
  return (
    <Labelled {...labelling}>
      {(attributes) => (
        <select
          class="input"
          value={chosen < 0 ? "" : String(value)}
          onChange={(event) => onChange(options[event.currentTarget.selectedIndex].value)}
          {...attributes}
        >
          {options.map((option) => (
            <option
              key={String(option.value)}
              value={String(option.value)}
              disabled={option.disabled}
            >
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}
