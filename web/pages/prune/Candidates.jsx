import "./tables.css";
import { t } from "../../locales/index.js";
import { Field } from "../../ui/Field.jsx";
import { Segmented } from "../../ui/Segmented.jsx";
import { isText, keeper } from "../../work/keeper.js";
import { Compared } from "./Compared.jsx";

/** @typedef {import("./Compared.jsx").Typed} Typed */

/** @type {Record<string, Typed>} */
export const EXAMPLES = {
  risks: { leaves: "1 2 3", risks: "8083.89 2528.10 825.52", alpha: 2000 },
  errors: { leaves: "64 18 5", errors: "0.25 0.18 0.23", alphas: "0.001 0.02 0.1" },
};

/** What was typed one way is still there after a look at the other. */
const drafts = keeper({
  kind: "typed",
  part: "candidates",
  isWhole: (/** @type {Typed} */ typed) => isText(typed.leaves),
});

/** Subtrees given only as numbers, compared. @param {{typed: Typed, onChange: (typed: Typed) => void}} props */
export function Candidates({ typed, onChange }) {
  const by = typed.errors === undefined ? "risks" : "errors";
  /** @param {string} other */
  function switchTo(other) {
    drafts.set(typed, by);
    onChange(drafts.get(other) ?? EXAMPLES[other]);
  }
  /** @param {"leaves" | "risks" | "errors" | "alpha" | "alphas"} key */
  const list = (key) => (
    <Field
      label={t(`prune.typed.${key}`)}
      value={String(typed[key] ?? "")}
      onChange={(text) => onChange({ ...typed, [key]: text })}
    />
  );
  return (
    <div class="stack">
      <Segmented
        label={t("prune.typed.by")}
        hint={t("prune.typed.hint")}
        value={by}
        options={Object.keys(EXAMPLES).map((value) => ({
          value,
          label: t(`prune.typed.by_${value}`),
        }))}
        onChange={switchTo}
      />
      <div class="columns typed-lists" style={{ "--column": "13rem" }}>
        {list("leaves")}
        {list(by)}
        {list(by === "errors" ? "alphas" : "alpha")}
      </div>
      <Compared typed={typed} />
    </div>
  );
}
