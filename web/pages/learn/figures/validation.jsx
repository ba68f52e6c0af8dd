import { extent } from "d3-array";
import { BarChart } from "../../../charts/BarChart.jsx";
import { LineChart } from "../../../charts/LineChart.jsx";
import { scoreText } from "../../../charts/scores.js";
import { labHref } from "../../../lab/address.js";
import { t } from "../../../locales/index.js";
import { Button } from "../../../ui/Button.jsx";
import { seriesColor, seriesDash } from "../../../ui/classes.js";
import { Segmented } from "../../../ui/Segmented.jsx";
import { Slider } from "../../../ui/Slider.jsx";
import { Stat } from "../../../ui/Stat.jsx";
import { FoldPicture } from "../../prune/FoldPicture.jsx";
import { Reveal } from "../Reveal.jsx";
import { useChoice } from "../useChoice.js";
import { Ask, LabLink, labOf } from "./shared.jsx";

/**
 * @import { LabOptions } from "./shared.jsx"
 * @typedef {{kind: string, count: number, roles?: Record<string, string>}} Scheme
 * @typedef {import("namulab/study/pitfalls").Lottery} Drawn
 */

const MOST_COPIES = 5;
const FIRST_TRIES = 10;
const MOST_TRIES = 40;
const ACCURACIES_SHOWN = [0.3, 0.8];

/** @param {LabOptions & {schemes: Scheme[]}} options */
export function Folds({ schemes, ...options }) {
  const [place, setPlace] = useChoice("place", 0);
  const { roles, ...scheme } = schemes[place];
  const lab = labOf({ ...options, plan: { ...options.plan, roles } });
  return (
    <>
      <Segmented
        label={t("learn.folds.label")}
        hideLabel
        value={place}
        options={schemes.map(({ kind }, value) => ({ value, label: t(`learn.folds.${kind}`) }))}
        onChange={setPlace}
      />
      <FoldPicture lab={lab} scheme={scheme} />
      <LabLink
        href={labHref("prune", lab, { cv: scheme.kind, folds: scheme.count, open: "folds" })}
      />
    </>
  );
}

/** @param {LabOptions} options */
export function Copies(options) {
  const lab = labOf(options);
  const [count, setCount] = useChoice("count", 1);
  return (
    <>
      <Slider
        label={t("learn.copies.label")}
        value={count}
        min={1}
        max={MOST_COPIES}
        onChange={setCount}
      />
      <Reveal>
        <Ask request="learn.copies" params={{ lab, count }}>
          {(scores) => (
            <BarChart
              description={t("learn.copies.score")}
              valueLabel={t("learn.copies.score")}
              max={1}
              format={(score) => scoreText("accuracy", score)}
              rows={Object.entries(scores).map(([kind, score]) => ({
                label: t(`learn.copies.${kind}`),
                values: [score],
              }))}
            />
          )}
        </Ask>
      </Reveal>
      <LabLink href={labHref("prune", lab, { open: "folds" })} />
    </>
  );
}

/** @param {{drawn: Drawn, tries: number}} props */
function Leaders({ drawn, tries }) {
  const leaders = drawn.leader.slice(0, tries);
  const winner = leaders[tries - 1];
  // Of all the trees, so that the axis keeps still as more are tried.
  const [low = 0, high = 1] = extent([...ACCURACIES_SHOWN, ...drawn.choosing]);
  /** @param {"choosing" | "untouched"} part */
  const series = (part) => ({
    label: t(`learn.lottery.${part}`),
    points: leaders.map((tree, at) => ({ x: at + 1, y: drawn[part][tree] })),
    step: true,
  });
  return (
    <>
      <LineChart
        description={t("learn.lottery.description")}
        xLabel={t("learn.lottery.tries")}
        yLabel={t("metrics.accuracy")}
        xDomain={[0, MOST_TRIES]}
        yDomain={[low, high]}
        series={[
          { ...series("choosing"), color: seriesColor(1) },
          { ...series("untouched"), color: seriesColor(0), dash: seriesDash(1) },
        ]}
        integerX
      >
        {({ x, y }) =>
          leaders.map((_, tree) => (
            <circle
              key={tree}
              cx={x(tree + 1)}
              cy={y(drawn.choosing[tree])}
              r="3.5"
              fill={seriesColor(1)}
              opacity="0.55"
            />
          ))
        }
      </LineChart>
      <div class="figure-stats" aria-live="polite">
        <Stat
          label={t("learn.lottery.choosing")}
          value={scoreText("accuracy", drawn.choosing[winner])}
        />
        <Stat
          label={t("learn.lottery.untouched")}
          value={<mark>{scoreText("accuracy", drawn.untouched[winner])}</mark>}
        />
      </div>
    </>
  );
}

/** The best of many worthless trees. @param {LabOptions & {seed?: number}} options `seed` sets the first toss. */
export function Lottery({ seed: firstSeed = 0, ...options }) {
  const lab = labOf(options);
  const [tries, setTries] = useChoice("tries", FIRST_TRIES);
  const [seed, setSeed] = useChoice("seed", firstSeed);
  return (
    <>
      <div class="columns figure-controls">
        <Slider
          label={t("learn.lottery.tries")}
          value={tries}
          min={1}
          max={MOST_TRIES}
          onChange={setTries}
        />
        <div class="no-print">
          <Button icon="shuffle" onClick={() => setSeed(seed + 1)}>
            {t("learn.lottery.again")}
          </Button>
        </div>
      </div>
      <Reveal>
        <Ask request="learn.lottery" params={{ lab, tries: MOST_TRIES, seed }}>
          {(drawn) => <Leaders drawn={drawn} tries={tries} />}
        </Ask>
      </Reveal>
      <LabLink href={labHref("prune", lab, { open: "test" })} />
    </>
  );
}
