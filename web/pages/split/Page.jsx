import "./Page.css";
import { useRef } from "preact/hooks";
import { query, setQuery } from "../../base/router.js";
import { useRequest } from "../../engine/useRequest.js";
import { t } from "../../locales/index.js";
import { PageHeader } from "../../ui/PageHeader.jsx";
import { Pending } from "../../ui/Pending.jsx";
import { Compare } from "./Compare.jsx";
import { CountsFigure, CountsFolds } from "./CountsView.jsx";
import { InputCard } from "./InputCard.jsx";
import { currentSource, mode, text, view } from "./input.js";
import { RowsFigure, RowsFolds } from "./RowsView.jsx";
import { Section } from "./Section.jsx";
import { useRows } from "./useRows.js";

/** @import { Answer } from "../../engine/useRequest.js" */

export default function SplitPage() {
  const isCounts = mode.value === "counts";
  const { nats } = view.value;
  const params = { source: currentSource(), nats };
  /** @type {Answer<import("./types.js").Reading>} */
  const rows = useRequest("split.cuts", isCounts ? null : params);
  /** @type {Answer<import("./CountsView.jsx").Counted>} */
  const counts = useRequest("split.counts", isCounts ? { text: text("counts"), nats } : null);
  const { data, error, retry } = isCounts ? counts : rows;

  // The folds ask about the rows that are drawn, even while the text holds a mistake.
  const drawn = useRef(params);
  if (!isCounts && !rows.busy && !rows.error) drawn.current = params;
  const reading = isCounts ? null : rows.data;
  const shown = useRows(reading, drawn.current);
  const counted = isCounts ? counts.data : null;
  const isNumeric = mode.value === "y" || reading?.cuts.is_regression;

  return (
    <div class="page">
      <PageHeader
        title={t("split.title")}
        lead={
          <span class="no-print">
            {t(`split.lead.${isCounts ? "counts" : isNumeric ? "numbers" : "classes"}`)}
          </span>
        }
      />
      <div class="split-layout" data-mode={mode.value}>
        <section class="stage split-stage" aria-label={t("split.figure")}>
          {shown && <RowsFigure {...shown} />}
          {counted && <CountsFigure counted={counted} />}
          {!data &&
            (error ? <p class="split-blank">{t("split.blank")}</p> : <Pending height={480} />)}
        </section>
        <InputCard reading={reading} isDrawn={Boolean(data)} error={error} retry={retry} />
        <div class="split-folds">
          {shown && <RowsFolds {...shown} />}
          {counted && <CountsFolds counted={counted} />}
          <Section name="compare">
            <Compare
              texts={{ a: query.value.a ?? "4 1 | 1 4", b: query.value.b ?? "3 0 | 2 5" }}
              onType={(rival, typed) => setQuery({ [rival]: typed }, { replace: true })}
              {...view.value}
            />
          </Section>
        </div>
      </div>
    </div>
  );
}
