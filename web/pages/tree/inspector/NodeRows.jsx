import { useState } from "preact/hooks";
import { fixed } from "../../../base/format.js";
import { useLabRequest } from "../../../lab/useLabRequest.js";
import { t } from "../../../locales/index.js";
import { Answered } from "../../../ui/Answered.jsx";
import { DataTable } from "../../../ui/DataTable.jsx";
import { Segmented } from "../../../ui/Segmented.jsx";

/** @param {{place: {path: string} | null, hasHeldOut: boolean}} props */
export function NodeRows({ place, hasHeldOut }) {
  const [heldOut, setHeldOut] = useState(false);
  const answer = useLabRequest(
    "tree_node.rows",
    place && { ...place, held_out: heldOut && hasHeldOut },
  );
  return (
    <div class="stack tight">
      {hasHeldOut && (
        <Segmented
          label={t("common.rows")}
          hideLabel
          value={heldOut}
          options={[false, true].map((value) => ({
            value,
            label: t(value ? "regions.held_out" : "regions.training"),
          }))}
          onChange={setHeldOut}
        />
      )}
      <Answered answer={answer}>{(data) => <RowTable data={data} />}</Answered>
    </div>
  );
}

/** @param {{data: import("namulab/bridge/tree_node").NodeRows}} props */
function RowTable({ data }) {
  const { total: count, lines, shares } = data;
  /** @type {import("../../../ui/DataTable.jsx").Column<number>[]} */
  const columns = data.columns.map(({ name, numeric, cells }, at) => ({
    key: String(at),
    label: name,
    numeric,
    render: (_, row) => cells[row] || <span class="muted">{t("common.missing")}</span>,
  }));
  if (shares) {
    const label = t("inspector.rows.share");
    columns.unshift({ key: "share", label, numeric: true, render: (_, row) => fixed(shares[row]) });
  }
  return (
    <div class="inspector-rows">
      <DataTable
        caption={t(lines.length < count ? "inspector.rows.first" : "drawing.rows", {
          count,
          shown: lines.length,
        })}
        columns={[
          { key: "line", label: t("inspector.rows.line"), numeric: true, render: (line) => line },
          ...columns,
        ]}
        rows={lines}
        pageSize={10}
      />
    </div>
  );
}
