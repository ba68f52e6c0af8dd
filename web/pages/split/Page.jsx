import "./Page.css";
import { useRef } from "preact/hooks";
import { href, query, setQuery } from "../../base/router.js";
import { useRequest } from "../../engine/useRequest.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { PageHeader } from "../../ui/PageHeader.jsx";
import { Pending } from "../../ui/Pending.jsx";
import { Compare } from "./Compare.jsx";
import { CountsFigure, CountsFolds } from "./CountsView.jsx";
import { InputCard } from "./InputCard.jsx";
import { currentSource, mode, text, view } from "./input.js";
import { RowsArithmetic, RowsFigure, RowsFolds } from "./RowsView.jsx";
import { useResuming } from "./resume.js";
import { Further, linkedFold, Section } from "./Section.jsx";
import { StaleNote } from "./Stale.jsx";
import { useRows } from "./useRows.js";

export default function SplitPage() {
  useResuming();
  const isCounts = mode.value === "counts";
  const { criterion, nats } = view.value;
  const params = { source: currentSource(), criterion, nats };
  const rows = useRequest("split.cuts", isCounts ? null : params);
  const counts = useRequest("split.counts", isCounts ? { text: text("counts"), nats } : null);
  const { data, error, busy, retry } = isCounts ? counts : rows;

  // The folds ask about the rows that are drawn, even while the text holds a mistake.
  const drawn = useRef(params);
  if (!isCounts && !rows.busy && !rows.error) drawn.current = params;
  const reading = isCounts ? null : rows.data;
  const shown = useRows(reading, drawn.current);
  const counted = isCounts ? counts.data : null;
  const isNumeric = mode.value === "y" || reading?.cuts.is_regression;
  // Held while the next reply is awaited, so that the note does not flicker at each keystroke.
  const wasStale = useRef(false);
  if (!busy) wasStale.current = Boolean(data && error);
  const isStale = wasStale.current;
  const stale = isStale ? " stale" : "";

  return (
    <div class="page">
      <PageHeader
        title={t("split.title")}
        lead={
          <span class="no-print">
            {t(`split.lead.${isCounts ? "counts" : isNumeric ? "numbers" : "classes"}`)}
          </span>
        }
      >
        <Button icon="forward" href={href("draw")}>
          {t("split.next")}
        </Button>
      </PageHeader>
      <div class="split-layout" data-mode={mode.value}>
        <section class={`stage split-stage${stale}`} aria-label={t("split.figure")}>
          {isStale && <StaleNote />}
          {shown && <RowsFigure {...shown} isStale={isStale} />}
          {counted && <CountsFigure counted={counted} />}
          {!data &&
            (error ? <p class="split-blank">{t("split.blank")}</p> : <Pending height={480} />)}
        </section>
        <InputCard reading={reading} error={error} retry={retry} />
        <div class="split-folds">
          <div class={stale}>{shown && <RowsArithmetic {...shown} />}</div>
          <Further>
            <div class={stale}>
              {shown && <RowsFolds {...shown} />}
              {counted && <CountsFolds counted={counted} />}
            </div>
            <Section name="compare">
              <Compare
                texts={{ a: query.value.a ?? "4 1 | 1 4", b: query.value.b ?? "3 0 | 2 5" }}
                onType={(rival, typed) => setQuery({ [rival]: typed }, { replace: true })}
                workingOf={(rival) => linkedFold(`working_${rival}`)}
                {...view.value}
              />
            </Section>
          </Further>
        </div>
      </div>
    </div>
  );
}
