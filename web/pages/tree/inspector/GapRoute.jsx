import { fixed } from "../../../base/format.js";
import { conditionText } from "../../../charts/tree/words.js";
import { t } from "../../../locales/index.js";
import { DataTable } from "../../../ui/DataTable.jsx";

/** Where a row goes if it has no value in the node's column, and why. @param {{gaps: import("./types.js").Gaps}} props */
export function GapRoute({ gaps: { policy, count, left, fill, surrogates } }) {
  const side = t(left ? "inspector.gaps.left" : "inspector.gaps.right");
  const isUnforeseen = (policy === "learned" || policy === "category") && count === 0;
  const isAlone = policy === "surrogate" && surrogates.length === 0;
  const reason = isUnforeseen ? "unforeseen" : isAlone ? "no_surrogate" : policy;
  return (
    <div class="stack tight small">
      <p>
        {t(count ? "inspector.gaps.seen" : "inspector.gaps.none", { count })}{" "}
        {t(`inspector.gaps.${reason}`, { side, fill })}
      </p>
      {surrogates.length > 0 && (
        <DataTable
          caption={t("inspector.gaps.surrogates")}
          hideCaption
          columns={[
            {
              key: "left",
              label: t("inspector.goes_left"),
              render: (row) => conditionText(row.left),
            },
            {
              key: "agreement",
              label: t("inspector.gaps.agreement"),
              numeric: true,
              render: (row) => fixed(row.agreement),
            },
            {
              key: "adjusted",
              label: t("inspector.gaps.adjusted"),
              numeric: true,
              render: (row) => fixed(row.adjusted),
            },
          ]}
          rows={surrogates}
        />
      )}
      {surrogates.length > 0 && <p class="muted">{t("inspector.gaps.meanings")}</p>}
    </div>
  );
}
