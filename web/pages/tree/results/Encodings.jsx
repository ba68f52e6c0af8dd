import { scoreText } from "../../../charts/scores.js";
import { lab, updateLab } from "../../../lab/state.js";
import { useLabRequest } from "../../../lab/useLabRequest.js";
import { t } from "../../../locales/index.js";
import { Answered } from "../../../ui/Answered.jsx";
import { DataTable } from "../../../ui/DataTable.jsx";
import { Notices } from "../../../ui/Notices.jsx";
import { PARTS } from "./scores.js";

/** @import { Encoding } from "namulab/bridge/results" */

/** The tree grown with its categories as sets, one-hot and as codes. */
export function Encodings() {
  const answer = useLabRequest("results.encodings");
  return <Answered answer={answer}>{(data) => <EncodingTable encodings={data} />}</Answered>;
}

/** @param {{encodings: Encoding[]}} props */
function EncodingTable({ encodings }) {
  const grown = encodings.flatMap(({ categories, grown }) =>
    grown ? { categories, ...grown } : [],
  );
  const inUse = lab.value.plan.categories ?? "sets";
  const scoreColumns = PARTS.flatMap((part) => {
    const metric = grown[0]?.metric;
    const field = part === "training" ? part : "held_out";
    if (!metric || grown[0][field] === null) return [];
    return {
      key: part,
      label: t(`results.part.${part}`),
      group: t(`metrics.${metric}`),
      numeric: true,
      /** @param {(typeof grown)[number]} row */
      render: (row) => scoreText(metric, row[field]),
    };
  });
  return (
    <div class="stack tight encodings">
      <p class="small">{t("results.encodings.about")}</p>
      <DataTable
        hideCaption
        caption={t("results.encodings.title")}
        rows={grown}
        selected={grown.findIndex(({ categories }) => categories === inUse)}
        onSelect={({ categories }) => updateLab({ plan: { categories }, picks: [] })}
        columns={[
          {
            key: "categories",
            label: t("results.encodings.categories"),
            render: ({ categories }) => t(`data.categories.${categories}`),
          },
          ...scoreColumns,
          ...["features", "leaves", "depth"].map((key) => ({
            key,
            label: t(`results.encodings.${key}`),
            numeric: true,
          })),
        ]}
      />
      <Notices kind="warning" notices={encodings.flatMap(({ problem }) => problem ?? [])} />
    </div>
  );
}
