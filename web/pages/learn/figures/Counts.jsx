/** Splits given as class counts. */
import { fixed } from "../../../base/format.js";
import { href } from "../../../base/router.js";
import { RatioSteps } from "../../../charts/worked/RatioSteps.jsx";
import { WorkedCut } from "../../../charts/worked/WorkedCut.jsx";
import { t } from "../../../locales/index.js";
import { Segmented } from "../../../ui/Segmented.jsx";
import { Stat } from "../../../ui/Stat.jsx";
import { Compare as Rivals } from "../../split/Compare.jsx";
import { USUAL_PLACES } from "../../split/input.js";
import { CriterionChoice } from "../../split/ViewControls.jsx";
import { Reveal } from "../Reveal.jsx";
import { useChoice } from "../useChoice.js";
import { Ask, Crowd, LabLink } from "./shared.jsx";

/** @import { Counted } from "namulab/bridge/split" */

/** @param {{counted: Counted}} props */
function Children({ counted }) {
  return (
    <div class="figure-children">
      {counted.children.map((counts, side) => (
        <div key={side} class="figure-bag">
          <span class="small muted">
            {counted.children.length > 2 ? side + 1 : t(side ? "common.right" : "common.left")}
          </span>
          <Crowd counts={counts} />
          <span class="sr-only">{counts.join(" : ")}</span>
        </div>
      ))}
    </div>
  );
}

/** @param {{splits: string[], ratio?: boolean}} options `ratio` goes on to the gain ratio. */
export function Counts({ splits, ratio }) {
  const [text, setText] = useChoice("text", splits[0]);
  const [criterion, setCriterion] = useChoice("criterion", ratio ? "entropy" : "gini");
  return (
    <>
      <div class="row spread">
        <Segmented
          label={t("learn.counts.split")}
          hideLabel
          value={text}
          options={splits.map((value, at) => ({
            value,
            label: t("learn.counts.numbered", { number: at + 1 }),
          }))}
          onChange={setText}
        />
        {!ratio && <CriterionChoice hideLabel value={criterion} onChange={setCriterion} />}
      </div>
      <Ask request="split.counts" params={{ text }}>
        {(counted) => (
          <>
            <Children counted={counted} />
            <Reveal>
              {ratio && counted.cuts && counted.ratio && (
                <>
                  <div class="figure-stats" aria-live="polite">
                    <Stat
                      label={t("strip.gain.entropy")}
                      value={fixed(counted.cuts.entropy.gain.value)}
                    />
                    <Stat
                      label={t("split.many_way.gain_ratio")}
                      value={<mark>{fixed(counted.ratio.ratio)}</mark>}
                    />
                  </div>
                  <ol class="worked">
                    <RatioSteps ratio={counted.ratio} places={USUAL_PLACES} />
                  </ol>
                </>
              )}
              {!ratio && counted.cuts && (
                <WorkedCut cut={counted.cuts[criterion]} places={USUAL_PLACES} />
              )}
            </Reveal>
          </>
        )}
      </Ask>
      <LabLink href={href("split", { counts: text, criterion })} />
    </>
  );
}

/** @param {{a: string, b: string}} options */
export function Compare({ a, b }) {
  const [texts, setTexts] = useChoice("texts", { a, b });
  const unscored = (
    <div class="columns figure-rivals">
      {Object.entries(texts).map(([rival, text]) => (
        <div key={rival} class="stack tight">
          <strong>{t(`split.compare.${rival}`)}</strong>
          <Ask request="split.counts" params={{ text }}>
            {(counted) => <Children counted={counted} />}
          </Ask>
        </div>
      ))}
    </div>
  );
  return (
    <>
      <Reveal instead={unscored}>
        <Rivals
          texts={texts}
          onType={(rival, text) => setTexts({ ...texts, [rival]: text })}
          criterion="gini"
          nats={false}
          places={USUAL_PLACES}
        />
      </Reveal>
      <LabLink href={href("split", { ...texts, open: "compare" })} />
    </>
  );
}
