import "./study.css";
import { useState } from "preact/hooks";
import { count } from "../../../base/format.js";
import { BarChart } from "../../../charts/BarChart.jsx";
import { Regions } from "../../../charts/regions/Regions.jsx";
import { StepFunction } from "../../../charts/regions/StepFunction.jsx";
import { scoreText } from "../../../charts/scores.js";
import { AxisChoice } from "../../../lab/AxisChoice.jsx";
import { useLabRequest } from "../../../lab/useLabRequest.js";
import { t } from "../../../locales/index.js";
import { Answered } from "../../../ui/Answered.jsx";
import { Button } from "../../../ui/Button.jsx";
import { Segmented } from "../../../ui/Segmented.jsx";
import { Stat } from "../../../ui/Stat.jsx";

/** @import { Resampled } from "namulab/bridge/study" */

const COUNTS = [10, 30, 100];

/** @param {{resampled: Resampled}} props */
function Roots({ resampled: { roots, trees: all } }) {
  const [{ name, cuts }] = roots;
  const [low, high] = cuts;
  return (
    <section class="stack tight">
      <h3>{t("study.stability.roots")}</h3>
      <BarChart
        description={t("study.stability.roots")}
        valueLabel={t("study.stability.roots_axis", { trees: all })}
        rows={roots.map((root) => ({
          label: root.name ?? t("study.stability.no_question"),
          values: [root.trees],
        }))}
        format={count}
        max={all}
      />
      {low !== high && (
        <p class="muted small">{t("study.stability.cut_range", { name, low, high })}</p>
      )}
    </section>
  );
}

/** @param {{resampled: Resampled}} props */
function Averaged({ resampled: { averaging, metric } }) {
  if (!averaging) return null;
  const [low, high] = [averaging.lowest, averaging.highest].map((score) =>
    scoreText(metric, score),
  );
  return (
    <section class="stack tight">
      <h3>{t("study.stability.on_held_out", { metric: t(`metrics.${metric}`) })}</h3>
      <div class="columns" style={{ "--column": "8rem" }}>
        <Stat
          label={t("study.stability.alone")}
          value={scoreText(metric, averaging.typical)}
          note={t("study.stability.range", { low, high })}
        />
        <Stat label={t("study.stability.together")} value={scoreText(metric, averaging.together)} />
      </div>
      <p class="muted small">{t("study.stability.forest")}</p>
    </section>
  );
}

/** @param {{resampled: Resampled, onFeatures: (features: string[]) => void}} props */
function Overlaid({ resampled: { names, features, regions, steps }, onFeatures }) {
  const notes = [
    regions && t("study.stability.regions"),
    names.length > features.length && t("study.stability.sliced"),
  ];
  const note = notes.filter(Boolean).join(" ");
  return (
    <section class="stack tight">
      <h3>{t("study.stability.overlaid")}</h3>
      <div class="row no-print">
        <AxisChoice names={names} features={features} onChange={onFeatures} />
      </div>
      {regions && <Regions regions={regions} note={note} />}
      {steps && <StepFunction steps={steps} note={note} />}
    </section>
  );
}

/**
 * Trees grown on resampled rows: how often each root is chosen, their regions, and their average.
 * @param {{lab: import("namulab/bridge/lab").LabSpec}} props
 */
export function Stability({ lab }) {
  const [asked, setAsked] = useState({
    count: 30,
    seed: 0,
    features: /** @type {string[]} */ ([]),
  });
  const answer = useLabRequest("study.stability", { lab, ...asked });
  return (
    <div class="study stack">
      <p>
        {t("study.stability.intro")}{" "}
        {Boolean(lab.picks?.length) && t("study.stability.without_picks")}
      </p>
      <div class="row no-print">
        <Segmented
          label={t("study.stability.trees")}
          value={asked.count}
          options={COUNTS.map((value) => ({ value, label: count(value) }))}
          onChange={(trees) => setAsked({ ...asked, count: trees })}
        />
        <Button
          icon="shuffle"
          onClick={() =>
            setAsked({ ...asked, seed: asked.seed + 1, features: answer.data?.features ?? [] })
          }
        >
          {t("study.stability.again")}
        </Button>
      </div>
      <Answered answer={answer} height={420}>
        {(data) => (
          <>
            <div class="columns">
              <Roots resampled={data} />
              <Averaged resampled={data} />
            </div>
            <Overlaid
              resampled={data}
              onFeatures={(features) => setAsked({ ...asked, features })}
            />
          </>
        )}
      </Answered>
    </div>
  );
}
