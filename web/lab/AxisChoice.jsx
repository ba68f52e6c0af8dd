import { t } from "../locales/index.js";
import { Select } from "../ui/Select.jsx";

/** The columns of a map: two for regions, or one with the prediction above it for steps.
 * @param {{names: string[], features: string[], onChange: (features: string[]) => void, keepsCount?: boolean}} props
 *   With `keepsCount`, the reader cannot change between the two. */
export function AxisChoice({ names, features: [across, up], onChange, keepsCount }) {
  if (names.length < 2) return null;
  const options = names.map((name) => ({ value: name, label: name }));
  return (
    <>
      <Select
        label={t("regions.across")}
        value={across}
        options={options}
        onChange={(name) => onChange(up ? [name, name === up ? across : up] : [name])}
      />
      {(up || !keepsCount) && (
        <Select
          label={t("regions.up")}
          value={up ?? ""}
          options={[
            ...(keepsCount ? [] : [{ value: "", label: t("regions.prediction") }]),
            ...options.filter(({ value }) => value !== across),
          ]}
          onChange={(name) => onChange(name ? [across, name] : [across])}
        />
      )}
    </>
  );
}
