import { query } from "../../base/router.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Select } from "../../ui/Select.jsx";
import { currentId, EXAMPLES, modeOf, show, texts } from "./input.js";
import { forgetCurrent } from "./resume.js";
import { addressOf, areSame, inputs } from "./typed.js";

const LONGEST_NAME = 36;

/** The examples, and after them all that the reader has typed here. */
export function Examples() {
  const { sample } = query.value;
  const [id, shown] = [currentId(), sample ? { sample } : texts()];
  const own = inputs.list().flatMap(({ id, value }) => {
    const start = value[modeOf(value)]?.slice(0, LONGEST_NAME).trim().replace(/\s+/g, " ");
    const label = t("split.examples.typed", { start });
    return start ? { value: `~${id}`, label, address: addressOf(value, id, false) } : [];
  });
  const options = [
    ...Object.entries(EXAMPLES).map(([value, address]) => ({
      value,
      label: t(`split.examples.${value}`),
      address,
    })),
    ...own,
  ];
  const chosen = options.find(
    ({ value, address }) => value === `~${id}` || areSame(address, shown),
  );
  return (
    <div class="split-examples">
      <Select
        label={t(own.length ? "split.examples.and_own" : "split.examples.label")}
        value={chosen?.value ?? ""}
        options={[
          ...(chosen ? [] : [{ value: "", label: t("split.examples.own"), disabled: true }]),
          ...options,
        ]}
        onChange={(name) => show(options.find(({ value }) => value === name)?.address ?? {})}
      />
      {chosen?.value.startsWith("~") && (
        <Button
          icon="trash"
          label={t("split.examples.forget")}
          onClick={() => confirm(t("split.examples.sure")) && forgetCurrent()}
        />
      )}
    </div>
  );
}
