import { query, setQuery } from "../../base/router.js";
import { LineChart } from "../../charts/LineChart.jsx";
import { scoreAxisText, scoreText } from "../../charts/scores.js";
import { SizeSlider } from "../../lab/size/SizeSlider.jsx";
import { tableBoundKeys, updateLab } from "../../lab/state.js";
import { useLabRequest } from "../../lab/useLabRequest.js";
import { rich, t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Notices } from "../../ui/Notices.jsx";
import { Pending } from "../../ui/Pending.jsx";
import { Term } from "../../ui/Term.jsx";
import { Picture } from "./Picture.jsx";
import { StepFrame } from "./StepFrame.jsx";
import { trialLab } from "./steps.js";
import { useSizes } from "./useSizes.js";

/** @typedef {import("namulab/requests").Reply<"prune.path">} Sizes Arrays run from the largest tree to the smallest. */

tableBoundKeys.add("leaves");

/** A tree of one leaf predicts nothing, so it is suggested only if no other scores better. @param {Sizes} sizes */
function suggestion({ curve, path }) {
  if (!curve) return 0;
  return path.leaves[curve.one_se] > 1 ? curve.one_se : curve.best;
}

/** @param {{sizes: Sizes, place: number, onPick: (place: number) => void}} props */
function Scores({ sizes: { curve, path, metric, kind }, place, onPick }) {
  if (!curve || path.leaves.length < 2) return null;
  /** @param {number[]} scores */
  const points = (scores) => scores.map((y, index) => ({ x: path.leaves[index], y })).reverse();
  return (
    <LineChart
      description={t("start.size.chart")}
      xLabel={t("start.size.leaves")}
      yLabel={scoreAxisText(metric)}
      logX
      height={190}
      formatY={(value) => scoreText(metric, value)}
      series={[
        {
          label: t(kind === "holdout" ? "start.size.held_out" : "start.size.folds"),
          points: points(curve.score),
        },
        { label: t("start.grow.training"), points: points(curve.training) },
      ]}
      marks={[{ x: path.leaves[place], label: "", strong: true }]}
      onPick={(leaves) => onPick(path.leaves.indexOf(leaves))}
    />
  );
}

/** @param {{sizes: Sizes, place: number, onPick: (place: number) => void}} props */
function Choice({ sizes, place, onPick }) {
  const { path, curve, metric, kind, notices } = sizes;
  const suggested = suggestion(sizes);
  return (
    <>
      <Notices notices={notices} />
      <SizeSlider
        leaves={path.leaves}
        step={place}
        onStep={onPick}
        onPreview={(step) => step !== null && onPick(step)}
      />
      {curve && (
        <p class="small start-verdict" aria-live="polite">
          {rich(kind === "holdout" ? "start.size.score_held_out" : "start.size.score_folds", {
            metric: t(`start.metric_name.${metric}`),
            score: <mark>{scoreText(metric, curve.score[place])}</mark>,
            folds: <Term id="cross-validation">{t("start.size.by_folds")}</Term>,
          })}{" "}
          {place === suggested ? (
            t(place === curve.best ? "start.size.is_best" : "start.size.is_near_best")
          ) : (
            <Button small kind="quiet" icon="reset" onClick={() => onPick(suggested)}>
              {t("start.size.suggested", { count: path.leaves[suggested] })}
            </Button>
          )}
        </p>
      )}
      <Scores sizes={sizes} place={place} onPick={onPick} />
    </>
  );
}

export function SizeStep() {
  const { answer, sizes } = useSizes();
  const chosen = sizes?.path.leaves.indexOf(Number(query.value.leaves)) ?? -1;
  const place = sizes && chosen < 0 ? suggestion(sizes) : chosen;
  const settings = {
    method: undefined,
    max_depth: null,
    ccp_alpha: sizes?.path.short_alphas[place],
  };
  const drawn = useLabRequest("tree.drawing", sizes && { lab: trialLab(settings) });
  /** @param {number} next */
  const pick = (next) => setQuery({ leaves: sizes?.path.leaves[next] }, { replace: true });
  const growAgain = () => updateLab({ settings, plan: { train_on_all: true } }, { replace: true });
  return (
    <StepFrame
      answer={answer.error ? answer : drawn}
      picture={!answer.error && <Picture answer={drawn} />}
      next={{ label: t("start.size.next"), disabled: !sizes, onClick: growAgain }}
    >
      {sizes ? (
        <Choice sizes={sizes} place={place} onPick={pick} />
      ) : (
        !answer.error && <Pending height={300} />
      )}
    </StepFrame>
  );
}
