/** Pruning a sample's tree. */
import { scoreText } from "../../../charts/scores.js";
import { labHref } from "../../../lab/address.js";
import recorded from "../../../lessons/data/sklearn-breast-cancer.json";
import { t } from "../../../locales/index.js";
import { DataTable } from "../../../ui/DataTable.jsx";
import { Segmented } from "../../../ui/Segmented.jsx";
import { LinkStepper } from "../../prune/LinkStepper.jsx";
import { PruneFigure } from "../../prune/PruneFigure.jsx";
import { useChoice } from "../useChoice.js";
import { Ask, LabLink, LabTree, labOf } from "./shared.jsx";

/**
 * @import { PruningStudy } from "namulab/bridge/prune"
 * @import { Size } from "namulab/bridge/learn"
 * @import { LabOptions } from "./shared.jsx"
 */

/** @param {LabOptions} options */
export function Links(options) {
  const lab = labOf(options);
  const [step, setStep] = useChoice("step", 0);
  return (
    <>
      <Ask request="prune.path" params={{ lab }}>
        {({ path }) => <LinkStepper lab={lab} path={path} step={step} onStep={setStep} />}
      </Ask>
      <LabLink href={labHref("prune", lab, { open: "links" })} />
    </>
  );
}

/** @param {LabOptions} options */
export function Prune(options) {
  const [alpha, setAlpha] = useChoice("alpha", 0);
  return (
    <>
      <Ask request="prune.path" params={{ lab: labOf(options) }}>
        {(pruning) => <PruneFigure pruning={pruning} alpha={alpha} onAlpha={setAlpha} />}
      </Ask>
      <LabLink href={labHref("prune", labOf(options, { ccp_alpha: alpha }))} />
    </>
  );
}

const TIE_RULES = { ours: [], sklearn: recorded.picks };

/** @typedef {keyof typeof TIE_RULES} TieRule */

/** @param {{sizes: Record<TieRule, Size[]>, place: number, onPlace: (place: number) => void}} props */
function BothWays({ sizes, place, onPlace }) {
  /** @type {import("../../../ui/DataTable.jsx").Column<Size>[]} */
  const scored = Object.entries(sizes).flatMap(([rule, each]) => {
    const shared = { group: t(`learn.ties.${rule}`), numeric: true };
    return [
      {
        ...shared,
        key: `${rule} leaves`,
        label: t("prune.leaves"),
        render: (_, at) => each[at].leaves,
      },
      {
        ...shared,
        key: rule,
        label: t("learn.held_out"),
        render: (_, at) => scoreText("accuracy", each[at].held_out),
      },
    ];
  });
  return (
    <DataTable
      caption={t("learn.ties.caption")}
      hideCaption
      rows={sizes.ours}
      selected={place}
      onSelect={(_, at) => onPlace(at)}
      columns={[{ key: "value", label: "α" }, ...scored]}
    />
  );
}

/** The breast-cancer tree under our tie rule, and as scikit-learn grew it. @param {LabOptions & {alphas: number[]}} options */
export function Ties({ alphas, ...options }) {
  const [place, setPlace] = useChoice("place", 0);
  const [rule, setRule] = useChoice("rule", /** @type {TieRule} */ ("ours"));
  const rules = /** @type {TieRule[]} */ (Object.keys(TIE_RULES));
  /** @param {TieRule} name */
  const params = (name) => ({
    lab: { ...labOf(options), picks: TIE_RULES[name] },
    setting: "ccp_alpha",
    values: alphas,
  });
  const lab = { ...labOf(options, { ccp_alpha: alphas[place] }), picks: TIE_RULES[rule] };
  return (
    <>
      <Ask request="learn.sizes" params={params("ours")}>
        {(ours) => (
          <Ask request="learn.sizes" params={params("sklearn")}>
            {(sklearn) => <BothWays sizes={{ ours, sklearn }} place={place} onPlace={setPlace} />}
          </Ask>
        )}
      </Ask>
      <Segmented
        label={t("learn.ties.drawn")}
        value={rule}
        options={rules.map((value) => ({ value, label: t(`learn.ties.${value}`) }))}
        onChange={setRule}
      />
      <LabTree lab={lab} form="outline" />
      <LabLink href={labHref("prune", lab)} />
    </>
  );
}
