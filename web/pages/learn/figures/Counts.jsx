/** Splits given as class counts. */
import { href } from "../../../base/router.js";
import { WorkedCut } from "../../../charts/worked/WorkedCut.jsx";
import { t } from "../../../locales/index.js";
import { Segmented } from "../../../ui/Segmented.jsx";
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
          <span class="small muted">{t(side ? "common.right" : "common.left")}</span>
          <Crowd counts={counts} />
          <span class="sr-only">{counts.join(" : ")}</span>
        </div>
      ))}
    </div>
  );
}

/** @param {{splits: string[]}} options */
export function Counts({ splits }) {
  const [text, setText] = useChoice("text", splits[0]);
  const [criterion, setCriterion] = useChoice("criterion", "gini");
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
        <CriterionChoice hideLabel value={criterion} onChange={setCriterion} />
      </div>
      <Ask request="split.counts" params={{ text }}>
        {(counted) => (
          <>
            <Children counted={counted} />
            <Reveal>
              {counted.cuts && <WorkedCut cut={counted.cuts[criterion]} places={USUAL_PLACES} />}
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
