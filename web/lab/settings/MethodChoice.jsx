import { t } from "../../locales/index.js";
import { Select } from "../../ui/Select.jsx";
import { isRecord, keeper } from "../../work/keeper.js";
import { METHODS, methodOf } from "../address.js";
import { lab, setLab } from "../state.js";
import { labelling } from "./fields.jsx";

/** @typedef {Pick<import("../address.js").Lab, "settings" | "picks">} Choices */

/** Each method's settings and hand-picked splits wait while another method is tried. */
const waiting = keeper({
  kind: "table",
  part: "method",
  isWhole: (/** @type {Choices} */ { settings, picks }) =>
    isRecord(settings) && Array.isArray(picks),
});

/** @param {string} method */
export function chooseMethod(method) {
  const { settings, picks, ...table } = lab.peek();
  /** @param {string} name */
  const id = (name) => JSON.stringify([table.source, table.plan.target, name]);
  waiting.set({ settings, picks }, id(settings.method ?? "cart"));
  setLab({ ...table, ...(waiting.get(id(method)) ?? { settings: { method }, picks: [] }) });
}

/** @param {import("./fields.jsx").Blame} props */
export function MethodChoice({ error }) {
  const { name } = methodOf(lab.value.settings);
  return (
    <Select
      {...labelling("method", error)}
      hint={t(`lab.method_about.${name}`)}
      value={name}
      options={Object.entries(METHODS).map(([value, { title }]) => ({ value, label: title }))}
      onChange={chooseMethod}
    />
  );
}
