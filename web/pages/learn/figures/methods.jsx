/** ID3, C4.5 and CHAID beside CART, and the test and the pruning that go with them. */
import { fixed } from "../../../base/format.js";
import { href } from "../../../base/router.js";
import { scoreText } from "../../../charts/scores.js";
import { ChiSquare, pText } from "../../../charts/worked/ChiSquare.jsx";
import { classNames } from "../../../charts/worked/words.js";
import { useRequest } from "../../../engine/useRequest.js";
import { labHref } from "../../../lab/address.js";
import { t } from "../../../locales/index.js";
import { Segmented } from "../../../ui/Segmented.jsx";
import { Slider } from "../../../ui/Slider.jsx";
import { Stat } from "../../../ui/Stat.jsx";
import { choiceIn, ErrorPruning } from "../../prune/ErrorPruning.jsx";
import { USUAL_PLACES } from "../../split/input.js";
import { Working } from "../../tree/methods/Working.jsx";
import { Reveal } from "../Reveal.jsx";
import { useChoice } from "../useChoice.js";
import { Ask, LabLink, LabTree, labOf } from "./shared.jsx";

/** @import { LabOptions } from "./shared.jsx" */

const MOST_TIMES = 10;
const MOST_LEAVES_AS_CARDS = 8;

/** One table's tree by each of some methods. @param {LabOptions & {methods: string[]}} options */
export function Methods({ methods, ...options }) {
  const [method, setMethod] = useChoice("method", methods[0]);
  const lab = labOf(options, { method });
  return (
    <>
      <Segmented
        label={t("learn.methods.label")}
        hideLabel
        value={method}
        options={methods.map((value) => ({ value, label: t(`learn.methods.${value}`) }))}
        onChange={setMethod}
      />
      <Ask request="tree.summary" params={{ lab }}>
        {({ leaves, metric, training, held_out }) => (
          <>
            <div class="figure-stats" aria-live="polite">
              <Stat label={t("prune.leaves")} value={<mark>{leaves}</mark>} />
              <Stat label={t("learn.training")} value={scoreText(metric, training)} />
              {held_out !== null && (
                <Stat label={t("learn.held_out")} value={scoreText(metric, held_out)} />
              )}
            </div>
            <LabTree lab={lab} form={leaves > MOST_LEAVES_AS_CARDS ? "outline" : "auto"} />
          </>
        )}
      </Ask>
      <LabLink href={labHref("tree", lab)} />
    </>
  );
}

/** A split's test as its rows are multiplied. @param {{counts: number[][]}} options */
export function Significance({ counts }) {
  const [times, setTimes] = useChoice("times", 1);
  const text = counts.map((branch) => branch.map((count) => count * times).join(" ")).join(" | ");
  return (
    <>
      <Slider
        label={t("learn.chi_square.times")}
        value={times}
        min={1}
        max={MOST_TIMES}
        format={(value) => `× ${value}`}
        onChange={setTimes}
      />
      <Ask request="split.counts" params={{ text }}>
        {({ cuts, chi_square: test }) =>
          cuts &&
          test && (
            <Reveal instead={<p>{text}</p>}>
              <div class="figure-stats" aria-live="polite">
                <Stat label={t("common.rows")} value={test.total} />
                <Stat label={t("strip.gain.entropy")} value={fixed(cuts.entropy.gain.value)} />
                <Stat label="χ²" value={fixed(test.statistic)} />
                <Stat
                  label={t("worked.chi.p")}
                  value={<mark>{pText(test.p, USUAL_PLACES)}</mark>}
                />
              </div>
              <ChiSquare test={test} classes={classNames(counts[0].length)} />
            </Reveal>
          )
        }
      </Ask>
      <LabLink href={href("split", { counts: text, open: "chi_square" })} />
    </>
  );
}

/** @param {LabOptions & {way: string}} options */
export function Decisions({ way, ...options }) {
  const lab = labOf(options);
  const [choice, setChoice] = useChoice("choice", choiceIn({ way }));
  return (
    <>
      <ErrorPruning
        answer={useRequest("error_pruning.step", { lab, ...choice })}
        choice={choice}
        onChoose={(change) => setChoice({ ...choice, ...change })}
      />
      <LabLink href={labHref("prune", lab, { ...choice, open: "ways" })} />
    </>
  );
}

/** How a method scores each column at the root. @param {LabOptions} options */
export function Root(options) {
  const lab = labOf(options, { max_depth: 1 });
  return (
    <>
      <Ask request="tree.drawing" params={{ lab, charts: false }}>
        {({ target }) => (
          <Reveal>
            <Ask request="tree_methods.working" params={{ lab, path: "" }}>
              {(named) => named && <Working named={named} classes={target.classes} />}
            </Ask>
          </Reveal>
        )}
      </Ask>
      <LabLink href={labHref("tree", labOf(options))} />
    </>
  );
}
