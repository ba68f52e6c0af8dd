import "./tables.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { exact, short } from "../../base/format.js";
import { questionText } from "../../charts/tree/words.js";
import { PrunedTree } from "../../lab/size/PrunedTree.jsx";
import { leavesText, unpruned } from "../../lab/size/steps.js";
import { useLabRequest } from "../../lab/useLabRequest.js";
import { t } from "../../locales/index.js";
import { Badge } from "../../ui/Badge.jsx";
import { Button } from "../../ui/Button.jsx";
import { DataTable } from "../../ui/DataTable.jsx";
import { Formula } from "../../ui/Formula.jsx";
import { RequestError } from "../../ui/RequestError.jsx";

/** @import { LabSpec } from "namulab/bridge/lab" */
/** @import { Link, DrawnPath } from "namulab/explain/pruning" */

const DEFINITION = "\\alpha_{\\text{eff}} = \\frac{R(t) - R(T_t)}{|T_t| - 1}";

/** @param {number} value */
const digits = (value) => short(value, 6);

/** In parts, between which a line may break. @param {Link} link */
function working({ risk, subtree_risk, leaves, alpha_eff }) {
  const [alone, below, strength] = [digits(risk), digits(subtree_risk), exact(alpha_eff)].map(
    (text) => `\\text{${text}}`,
  );
  return [DEFINITION, `= \\frac{${alone} - ${below}}{${leaves} - 1}`, `= ${strength}`];
}

/** @returns {import("../../ui/DataTable.jsx").Column<Link>[]} */
function columns() {
  return [
    {
      key: "question",
      label: t("prune.links.question"),
      render: (link) => questionText(link.branches, 1),
    },
    {
      key: "alpha_eff",
      label: <Formula tex={"\\alpha_{\\text{eff}}"} />,
      numeric: true,
      render: (link) => (
        <>
          {link.is_weakest && <Badge kind="best">{t("prune.links.weakest")}</Badge>}{" "}
          {exact(link.alpha_eff)}
        </>
      ),
    },
    { key: "rows", label: t("common.rows"), numeric: true },
    {
      key: "risk",
      label: <Formula tex="R(t)" />,
      numeric: true,
      render: (link) => digits(link.risk),
    },
    {
      key: "subtree_risk",
      label: <Formula tex="R(T_t)" />,
      numeric: true,
      render: (link) => digits(link.subtree_risk),
    },
    { key: "leaves", label: <Formula tex="|T_t|" />, numeric: true },
  ];
}

/**
 * Weakest-link pruning a step at a time, with α_eff worked out for each link.
 * @param {{lab: LabSpec, path: DrawnPath, step: number, onStep: (step: number) => void, onLight?: (path?: string) => void}} props
 *   `onLight` tells the page's own tree which link to ring.
 */
export function LinkStepper({ lab, path, step, onStep, onLight }) {
  const { data, error, retry } = useLabRequest("prune.links", {
    lab: unpruned(lab),
    step: path.steps[step],
  });
  const [chosen, setChosen] = useState(0);
  useLayoutEffect(() => setChosen(0), [data]);
  const last = path.alphas.length - 1;
  const links = data?.links ?? [];
  const link = links.at(chosen);
  useLayoutEffect(() => {
    onLight?.(link?.path);
    return () => onLight?.();
  }, [link?.path]);
  const all = data?.count ?? 0;
  const weakest = links.filter((each) => each.is_weakest).length;
  const fall = weakest > 1 ? "falls" : "falls_alone";
  return (
    <div class="stack">
      <div class="row">
        <div class="row no-print">
          <Button small icon="previous" disabled={step === 0} onClick={() => onStep(step - 1)}>
            {t("prune.links.back")}
          </Button>
          <Button
            small
            kind="primary"
            icon="step"
            disabled={step === last}
            onClick={() => onStep(step + 1)}
          >
            {t("prune.links.cut")}
          </Button>
        </div>
        <span aria-live="polite">
          {t("prune.links.place", { step: path.steps[step], last: path.steps[last] })} ·{" "}
          {leavesText(path.leaves[step])}
        </span>
      </div>
      <RequestError error={error} retry={retry} />
      <div class="columns" style={{ "--column": "22rem" }}>
        <div class={onLight && "unless-beside"}>
          <PrunedTree path={path} step={step} lit={link?.path} maxHeight={320} />
        </div>
        {link ? (
          <div class="stack">
            <p>
              {t("prune.links.intro", {
                question: questionText(link.branches, 3),
                leaves: link.leaves,
              })}
            </p>
            <div class="row link-working">
              {working(link).map((tex) => (
                <Formula key={tex} block tex={tex} />
              ))}
            </div>
            <p>{t(`prune.links.${link.is_weakest ? fall : "holds"}`, { count: weakest })}</p>
            <p class="muted small">{t("prune.links.symbols")}</p>
          </div>
        ) : (
          data && <p>{t("prune.links.none")}</p>
        )}
      </div>
      {link && (
        <div class="stack tight link-table">
          <p class="small">
            {t(links.length < all ? "prune.links.some" : "prune.links.all", {
              shown: links.length,
              all,
            })}{" "}
            <span class="no-print">{t("prune.links.choose")}</span>
          </p>
          <DataTable
            caption={t("prune.links.title")}
            hideCaption
            columns={columns()}
            rows={links}
            pageSize={8}
            selected={chosen}
            onSelect={(_, index) => setChosen(index)}
          />
        </div>
      )}
    </div>
  );
}
