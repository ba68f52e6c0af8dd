import { short } from "../../../base/format.js";
import { answerText, predictionText } from "../../../charts/tree/words.js";
import { t } from "../../../locales/index.js";
import { DataTable } from "../../../ui/DataTable.jsx";

/** Up to this many, the drawing shows every branch. */
export const MOST_UNLISTED = 8;

/** Every branch of a many-way question, also those that are not drawn.
 * @param {{branches: import("namulab/explain/inspector").ListedBranch[], target: import("../../../charts/tree/types.js").Target, onSelect?: (path: string) => void}} props */
export function Branches({ branches, target, onSelect }) {
  return (
    <DataTable
      caption={t("inspector.branches", { count: branches.length })}
      columns={[
        {
          key: "answer",
          label: branches[0].answer.name,
          render: ({ answer }) => answerText(answer, 3),
        },
        {
          key: "rows",
          label: t("common.rows"),
          numeric: true,
          render: ({ rows }) => short(rows, 6),
        },
        {
          key: "prediction",
          label: t("inspector.answer"),
          render: ({ prediction }) => predictionText(target, prediction),
        },
      ]}
      rows={branches.toSorted((a, b) => b.rows - a.rows)}
      pageSize={8}
      onSelect={onSelect && (({ path }) => onSelect(path))}
    />
  );
}
