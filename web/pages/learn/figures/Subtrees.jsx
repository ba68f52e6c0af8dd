import { href } from "../../../base/router.js";
import { t } from "../../../locales/index.js";
import { DataTable } from "../../../ui/DataTable.jsx";
import { Field } from "../../../ui/Field.jsx";
import { Slider } from "../../../ui/Slider.jsx";
import { Compared } from "../../prune/Compared.jsx";
import { Reveal } from "../Reveal.jsx";
import { useChoice } from "../useChoice.js";
import { LabLink } from "./shared.jsx";

/** @import { Typed } from "../../prune/Compared.jsx" */

const LISTS = /** @type {const} */ (["leaves", "alphas", "risks", "errors"]);
// The slider of α, in multiples of the α that the figure starts at.
const ALPHA_RANGE = { max: 4, step: 1 / 20 };

/** The subtrees as a problem gives them, with nothing worked out. @param {{typed: Typed}} props */
function Given({ typed }) {
  /** @param {typeof LISTS[number]} key */
  const items = (key) => String(typed[key]).match(/[^\s,]+/g) ?? [];
  const columns = LISTS.filter((key) => typed[key] !== undefined).map((key) => ({
    key,
    label: key === "alphas" ? "α" : t(`prune.typed.${key}`),
    render: (/** @type {number} */ at) => items(key)[at],
  }));
  const rows = [...items("leaves").keys()];
  return <DataTable caption={t("prune.typed.title")} hideCaption columns={columns} rows={rows} />;
}

/** Subtrees given as numbers. The reader changes α, or else the errors. @param {Typed} options */
export function Subtrees(options) {
  const [typed, setTyped] = useChoice("typed", options);
  const unit = Number(options.alpha) || 1;
  return (
    <>
      {typed.errors === undefined ? (
        <Slider
          label="α"
          value={Number(typed.alpha ?? 0)}
          min={0}
          max={unit * ALPHA_RANGE.max}
          step={unit * ALPHA_RANGE.step}
          onChange={(alpha) => setTyped({ ...typed, alpha })}
        />
      ) : (
        <Field
          label={t("prune.typed.errors")}
          hint={t("prune.typed.hint")}
          value={typed.errors}
          onChange={(errors) => setTyped({ ...typed, errors })}
        />
      )}
      <Reveal instead={<Given typed={typed} />}>
        <Compared typed={typed} />
      </Reveal>
      <LabLink href={href("prune", { ...typed, open: "typed" })} />
    </>
  );
}
