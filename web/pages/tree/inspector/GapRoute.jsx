import { fixed } from "../../../base/format.js";
import { answerText, conditionText } from "../../../charts/tree/words.js";
import { t } from "../../../locales/index.js";
import { DataTable } from "../../../ui/DataTable.jsx";

/** Where a row goes if it has no value in the node's column, and why. @param {{split: import("namulab/explain/inspector").Split}} props */
export function GapRoute({ split: { branches, gaps } }) {
  const { rows: count, branch, fill, surrogates } = gaps;
  const side = branch === null ? "" : answerText({ ...branches[branch].answer, gaps: false }, 3);
  const reason = surrogates.length > 0 ? "surrogate" : gaps.reason;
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
