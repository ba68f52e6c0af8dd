import { LineChart } from "../../../charts/LineChart.jsx";
import { scoreAxisText, scoreText } from "../../../charts/scores.js";
import { useLabRequest } from "../../../lab/useLabRequest.js";
import { t } from "../../../locales/index.js";
import { Answered } from "../../../ui/Answered.jsx";

// Beyond this the first few sizes, where most is gained, would be squeezed against the axis.
const MOST_ON_AN_EVEN_AXIS = 30;

export function SizesPanel() {
  const answer = useLabRequest("results.sizes", {});
  return (
    <Answered answer={answer} height={360}>
      {(sizes) => <Curve {...sizes} />}
    </Answered>
  );
}

/** @param {import("namulab/bridge/results").ErrorsBySize} props */
function Curve({ metric, sizes, best, own }) {
  const parts = /** @type {const} */ (["held_out", "training"]).filter(
    (part) => own[part] !== null,
  );
  const largest = Math.max(own.leaves, ...sizes.map(({ leaves }) => leaves));
  const name = t(`metrics.${metric}`);
  return (
    <div class="stack tight sizes-panel">
      <p>
        {best
          ? t("curves.sizes.best", { count: best.leaves, score: scoreText(metric, best.held_out) })
          : t("curves.sizes.no_held_out")}
      </p>
      <LineChart
        description={t("curves.sizes.description", { name })}
        xLabel={t("curves.sizes.leaves")}
        yLabel={scoreAxisText(metric)}
        xDomain={[1, Math.max(largest, 2)]}
        logX={largest > MOST_ON_AN_EVEN_AXIS}
        integerX
        formatY={(value) => scoreText(metric, value)}
        series={parts.map((part) => ({
          label: t(`regions.${part}`),
          dots: true,
          points: sizes.map((size) => ({ x: size.leaves, y: size[part] })),
        }))}
        marks={[{ x: own.leaves, label: t("curves.sizes.own") }]}
      />
      <p class="muted">{t("curves.sizes.method")}</p>
    </div>
  );
}
