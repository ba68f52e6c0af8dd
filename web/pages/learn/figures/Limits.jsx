import { labHref } from "../../../lab/address.js";
import { t } from "../../../locales/index.js";
import { Button } from "../../../ui/Button.jsx";
import { DataTable } from "../../../ui/DataTable.jsx";
import { Slider } from "../../../ui/Slider.jsx";
import { useChoice } from "../useChoice.js";
import { Ask, LabLink, LabTree, labOf } from "./shared.jsx";

/** Each limit's values, from its default to its strictest. @type {Record<string, (number | null)[]>} */
const STOPS = {
  max_depth: [null, 5, 4, 3, 2, 1],
  min_samples_split: [2, 5, 10, 20, 50, 200],
  min_samples_leaf: [1, 2, 5, 10, 20, 50],
  max_leaf_nodes: [null, 12, 8, 6, 4, 2],
  min_impurity_decrease: [0, 0.002, 0.005, 0.01, 0.02, 0.05],
};

/** @param {{stops: Record<string, number>}} props How many leaves stopped for each reason. */
function Reasons({ stops }) {
  const rows = Object.entries(stops).map(([reason, leaves]) => ({
    reason: reason in STOPS ? <code>{reason}</code> : t(`learn.limits.${reason}`),
    leaves,
  }));
  const columns = [
    { key: "reason", label: t("learn.limits.reason") },
    { key: "leaves", label: t("prune.leaves"), numeric: true },
  ];
  return (
    <DataTable caption={t("learn.limits.reasons")} hideCaption columns={columns} rows={rows} />
  );
}

/** @param {import("./shared.jsx").LabOptions} options */
export function Limits(options) {
  const [places, setPlaces] = useChoice("places", /** @type {Record<string, number>} */ ({}));
  const limits = Object.entries(STOPS);
  const lab = labOf(
    options,
    Object.fromEntries(limits.map(([name, values]) => [name, values[places[name] ?? 0]])),
  );
  return (
    <>
      <div class="columns">
        <div class="stack tight">
          {limits.map(([name, values]) => (
            <Slider
              key={name}
              label={<code>{name}</code>}
              value={places[name] ?? 0}
              min={0}
              max={values.length - 1}
              format={(place) => String(values[place] ?? t("learn.no_limit"))}
              onChange={(place) => setPlaces({ ...places, [name]: place })}
            />
          ))}
          <div class="no-print">
            <Button small icon="reset" onClick={() => setPlaces({})}>
              {t("learn.limits.defaults")}
            </Button>
          </div>
        </div>
        <div class="stack">
          <LabTree lab={lab} form="outline" maxHeight={280} />
          <Ask request="learn.stops" params={{ lab }}>
            {(stops) => <Reasons stops={stops} />}
          </Ask>
        </div>
      </div>
      <LabLink href={labHref("tree", lab)} />
    </>
  );
}
