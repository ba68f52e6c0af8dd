import { t } from "../../locales/words.js";
import { DataTable } from "../../ui/DataTable.jsx";
import { conditionText, impurityFigure } from "../tree/words.js";

/** Each column's best question at one node. @param {{rivals: import("namulab/explain/given_model").BestQuestion[], caption?: string}} props */
export function BestQuestions({ rivals, caption }) {
  return (
    <DataTable
      hideCaption={!caption}
      caption={caption ?? t("notebook.rivals")}
      columns={[
        {
          key: "left",
          label: t("notebook.question"),
          render: ({ left }) => conditionText(left, 3),
        },
        {
          key: "gain",
          label: t("common.gain"),
          numeric: true,
          render: ({ gain }) => impurityFigure(gain),
        },
      ]}
      rows={rivals}
      highlight={({ is_best }) => is_best}
    />
  );
}
