import { percent } from "../base/format.js";
import { t } from "../locales/index.js";
import { DataTable } from "../ui/DataTable.jsx";

/** @import { Recorded } from "namulab/bridge/records" */

/** What a model file says of each column's gaps. @param {{data: Recorded}} props */
export function ColumnRecords({ data }) {
  const fills = data.columns.some(({ fill }) => fill !== null);
  return (
    <DataTable
      caption={t("missing.record.caption", { count: data.rows })}
      rows={data.columns}
      pageSize={12}
      columns={[
        { key: "name", label: t("missing.record.column") },
        { key: "gaps", label: t("missing.record.gaps"), numeric: true },
        {
          key: "rate",
          label: t("missing.record.rate"),
          numeric: true,
          render: ({ rate }) => percent(rate),
        },
        {
          key: "policy",
          label: t("missing.policy"),
          render: ({ policy }) => t(`lab.policy.${policy}`),
        },
        ...(fills ? [{ key: "fill", label: t("missing.record.fill") }] : []),
      ]}
    />
  );
}
