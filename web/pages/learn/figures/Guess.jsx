import { extent } from "d3-array";
import { scaleLinear, scalePoint } from "d3-scale";
import { fixed, short } from "../../../base/format.js";
import { href } from "../../../base/router.js";
import { AxisLeft } from "../../../charts/Axis.jsx";
import { ChartFrame } from "../../../charts/ChartFrame.jsx";
import { LineChart } from "../../../charts/LineChart.jsx";
import { t } from "../../../locales/index.js";
import { Badge } from "../../../ui/Badge.jsx";
import { Button } from "../../../ui/Button.jsx";
import { seriesColor } from "../../../ui/classes.js";
import { Slider } from "../../../ui/Slider.jsx";
import { Stat } from "../../../ui/Stat.jsx";
import { Reveal } from "../Reveal.jsx";
import { useChoice } from "../useChoice.js";
import { Ask, LabLink, Pointer } from "./shared.jsx";

/** @import { Guess as Guessed } from "namulab/bridge/learn" */

const HEIGHT = 260;
const STEP = 0.1;

/** The mean seldom lies on a step, so the nearest step stands for it. @param {number} one @param {number} other */
const isSameStep = (one, other) => Math.round(one / STEP) === Math.round(other / STEP);

/** @param {{guessed: Guessed}} props */
function Misses({ guessed: { y: targets, value } }) {
  const [low = 0, high = 1] = extent(targets);
  return (
    <ChartFrame
      description={t("learn.guess.description", { targets, value: short(value) })}
      height={HEIGHT}
      margin={{ left: 36 }}
    >
      {({ width, height }) => {
        const y = scaleLinear([low, high], [height, 0]).nice();
        const x = scalePoint(targets.keys(), [0, width]).padding(0.5);
        return (
          <>
            <AxisLeft scale={y} gridWidth={width} label="y" />
            {targets.map((target, row) => (
              <g key={row} transform={`translate(${x(row)},0)`}>
                <line y1={y(target)} y2={y(value)} stroke={seriesColor(1)} stroke-width="3" />
                <circle cy={y(target)} r="6" fill="var(--ink)" />
                <text y={height + 20} text-anchor="middle" fill="var(--ink-soft)">
                  {t("learn.row", { row: row + 1 })}
                </text>
              </g>
            ))}
            <line x2={width} y1={y(value)} y2={y(value)} stroke={seriesColor(0)} stroke-width="3" />
          </>
        );
      }}
    </ChartFrame>
  );
}

/** One answer for all of a leaf's rows, and its squared error. @param {{y: string, guess: number}} options */
export function Guess({ y, guess }) {
  const [value, setValue] = useChoice("value", guess);
  return (
    <>
      <Ask request="learn.guess" params={{ y, value }}>
        {(guessed) => {
          const { answers, errors, sse } = guessed;
          const points = answers.map((x, at) => ({ x, y: errors[at] }));
          return (
            <>
              <Slider
                label={t("learn.guess.label")}
                value={value}
                min={answers[0]}
                max={answers[answers.length - 1]}
                step={STEP}
                onChange={(to) => setValue(isSameStep(to, guessed.mean) ? guessed.mean : to)}
              />
              <div class="row spread" aria-live="polite">
                <Stat label={t("learn.guess.sse")} value={<mark>{fixed(sse, 2)}</mark>} />
                {guessed.is_least && <Badge kind="best">{t("learn.guess.least")}</Badge>}
              </div>
              <div class="columns figure-pair">
                <Misses guessed={guessed} />
                <Reveal>
                  <LineChart
                    description={t("learn.guess.curve")}
                    xLabel={t("learn.guess.label")}
                    yLabel={t("learn.guess.sse")}
                    series={[{ label: t("learn.guess.sse"), points, color: seriesColor(1) }]}
                    marks={[{ x: guessed.mean, label: t("worked.mean") }]}
                    height={HEIGHT}
                  >
                    {(plot) => <Pointer x={plot.x(guessed.value)} y={plot.y(sse)} />}
                  </LineChart>
                </Reveal>
              </div>
              <div class="no-print">
                <Button small onClick={() => setValue(guessed.mean)}>
                  {t("learn.guess.show")}
                </Button>
              </div>
            </>
          );
        }}
      </Ask>
      <LabLink href={href("split", { y, open: "arithmetic" })} />
    </>
  );
}
