import { count, exact, short } from "../../base/format.js";
import { alphaText } from "../../lab/size/steps.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { DataTable } from "../../ui/DataTable.jsx";
import { download } from "../../ui/download.js";
import { Message } from "../../ui/Message.jsx";
import { useTask } from "../../ui/useTask.js";
import { scoreColumns } from "./scoreColumns.jsx";

/** @import { PruningStudy } from "namulab/bridge/prune" */

/** @param {PruningStudy} pruning */
function pathCsv({ path, curve }) {
  const columns = Object.entries({
    alpha: path.short_alphas,
    from_alpha: path.alphas,
    leaves: path.leaves,
    training_impurity: path.risks,
    ...(curve && {
      [`training_${curve.metric}`]: curve.training,
      [`validation_${curve.metric}`]: curve.score,
      standard_error: curve.error,
    }),
  });
  const rows = path.alphas.map((_, step) => columns.map(([, values]) => values[step]));
  return `${[columns.map(([name]) => name), ...rows].join("\r\n")}\r\n`;
}

/** @param {{pruning: PruningStudy, step: number, onStep: (step: number) => void, fetchWhole: () => Promise<PruningStudy>}} props */
export function PathTable({ pruning, step, onStep, fetchWhole }) {
  const { alphas, short_alphas, leaves, risks, whole_from } = pruning.path;
  const saving = useTask(async () => {
    const whole = whole_from > 0 ? await fetchWhole() : pruning;
    download("pruning-path.csv", pathCsv(whole), "text/csv");
  });
  /** @type {import("../../ui/DataTable.jsx").Column<number>[]} */
  const columns = [
    { key: "alpha", label: "α", render: (at) => exact(short_alphas[at]) },
    { key: "leaves", label: t("prune.leaves"), numeric: true, render: (at) => count(leaves[at]) },
    ...(pruning.curve ? scoreColumns(pruning.curve, pruning.path.drawing.target) : []),
    {
      key: "from",
      label: t("prune.table.alpha"),
      numeric: true,
      render: (at) => alphaText(alphas[at]),
    },
    {
      key: "risk",
      label: t("prune.table.risk"),
      numeric: true,
      render: (at) => short(risks[at], 6),
    },
  ];
  return (
    <div class="stack">
      <DataTable
        caption={t("prune.table.title")}
        hideCaption
        columns={columns}
        rows={[...alphas.keys()]}
        selected={step}
        onSelect={onStep}
      />
      <p class="muted small">
        {t("prune.table.explanation")} {whole_from > 0 && t("prune.table.thinned")}
      </p>
      <Message kind="error" notice={saving.error} />
      <div class="no-print">
        <Button small icon="download" onClick={() => saving.run()}>
          {t("prune.table.download")}
        </Button>
      </div>
    </div>
  );
}
