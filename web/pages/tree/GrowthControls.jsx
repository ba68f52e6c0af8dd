import { impurityFigure, impurityText, questionText } from "../../charts/tree/words.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { RequestError } from "../../ui/RequestError.jsx";

/** @param {{growth: ReturnType<typeof import("./useGrowth.js").useGrowth>, criterion: string}} props */
export function GrowthControls({ growth, criterion }) {
  const { data, made, isPlaying, goTo } = growth;
  const last = data?.steps.length ?? 0;
  const step = data?.steps[made - 1];
  const impurity = impurityText(criterion, step?.impurity ?? data?.impurity ?? 0);
  return (
    <div class="tree-growth">
      <div class="row">
        <Button small icon={isPlaying ? "pause" : "play"} onClick={growth.togglePlaying}>
          {t(isPlaying ? "tree.growth.pause" : "tree.growth.play")}
        </Button>
        <Button
          small
          icon="previous"
          label={t("tree.growth.back")}
          onClick={() => goTo(Math.max(made - 1, 0))}
        />
        <Button small icon="step" onClick={() => goTo(Math.min(made + 1, last))}>
          {t("tree.growth.step")}
        </Button>
        <Button small icon="reset" label={t("common.reset")} onClick={() => goTo(0)} />
      </div>
      <RequestError error={growth.error} retry={growth.retry} />
      <p class="small" aria-live="polite">
        {data && !step && t("tree.growth.start", { impurity })}
        {data &&
          step &&
          t("tree.growth.made", {
            made,
            splits: data.splits,
            rows: step.rows,
            question: questionText(step.branches),
            gain: impurityFigure(step.gain),
            impurity,
          })}
        {data && made === last && last < data.splits && ` ${t("tree.growth.more", { made })}`}
      </p>
    </div>
  );
}
