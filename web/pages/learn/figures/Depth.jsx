import { LineChart } from "../../../charts/LineChart.jsx";
import { scoreText } from "../../../charts/scores.js";
import { labHref } from "../../../lab/address.js";
import { t } from "../../../locales/index.js";
import { seriesDash } from "../../../ui/classes.js";
import { Slider } from "../../../ui/Slider.jsx";
import { Stat } from "../../../ui/Stat.jsx";
import { Reveal } from "../Reveal.jsx";
import { useChoice } from "../useChoice.js";
import { Ask, LabLink, LabTree, labOf } from "./shared.jsx";

/** @import { Size } from "namulab/bridge/learn" */

/** @param {{sizes: Size[], place: number, onPlace: (place: number) => void}} props */
function Scores({ sizes, place, onPlace }) {
  /** @param {"training" | "held_out"} part */
  const series = (part) => ({
    label: t(`learn.${part}`),
    points: sizes.map((size) => ({ x: size.depth, y: size[part] ?? Number.NaN })),
    dots: true,
  });
  return (
    <LineChart
      description={t("learn.sizes.description")}
      xLabel={t("learn.depth")}
      yLabel={t("metrics.accuracy")}
      formatY={(score) => scoreText("accuracy", score)}
      series={[series("held_out"), { ...series("training"), dash: seriesDash(1) }]}
      marks={[{ x: sizes[place].depth, label: "", strong: true }]}
      onPick={(depth) => onPlace(sizes.findIndex((size) => size.depth === depth))}
      integerX
    />
  );
}

/** @param {import("./shared.jsx").LabOptions & {depths: (number | null)[]}} options */
export function Depth({ depths, ...options }) {
  const [place, setPlace] = useChoice("place", Math.min(1, depths.length - 1));
  const lab = labOf(options, { max_depth: depths[place] });
  return (
    <>
      <Slider
        label={<code>max_depth</code>}
        value={place}
        min={0}
        max={depths.length - 1}
        format={(at) => String(depths[at] ?? t("learn.no_limit"))}
        onChange={setPlace}
      />
      <Ask
        request="learn.sizes"
        params={{ lab: labOf(options), setting: "max_depth", values: depths }}
      >
        {(sizes) => (
          <>
            <div class="figure-stats" aria-live="polite">
              <Stat label={t("prune.leaves")} value={sizes[place].leaves} />
              <Stat label={t("learn.sizes.one_row")} value={sizes[place].one_row_leaves} />
              <Stat
                label={t("learn.training")}
                value={scoreText("accuracy", sizes[place].training)}
              />
              <Stat
                label={t("learn.held_out")}
                value={<mark>{scoreText("accuracy", sizes[place].held_out)}</mark>}
              />
            </div>
            <div class="columns figure-pair">
              <LabTree lab={lab} form="outline" maxHeight={300} />
              <Reveal>
                <Scores sizes={sizes} place={place} onPlace={setPlace} />
              </Reveal>
            </div>
          </>
        )}
      </Ask>
      <LabLink href={labHref("tree", lab)} />
    </>
  );
}
