import { scoreText } from "../../charts/scores.js";
import { DepthSlider } from "../../lab/settings/DepthSlider.jsx";
import { useLabRequest } from "../../lab/useLabRequest.js";
import { rich, t } from "../../locales/index.js";
import { Stat } from "../../ui/Stat.jsx";
import { Term } from "../../ui/Term.jsx";
import { Picture } from "./Picture.jsx";
import { StepFrame } from "./StepFrame.jsx";
import { trialLab } from "./steps.js";

export function GrowStep() {
  const lab = trialLab();
  const drawn = useLabRequest("tree.drawing", { lab });
  const { data: summary } = useLabRequest(
    "tree.summary",
    drawn.busy || drawn.error ? null : { lab },
  );
  return (
    <StepFrame
      answer={drawn}
      picture={<Picture answer={drawn} />}
      next={{ label: t("start.grow.next"), disabled: Boolean(drawn.error) }}
    >
      <DepthSlider hint={t("start.grow.depth")} />
      {summary && !drawn.error && (
        <>
          <div class="start-scores" aria-live="polite">
            <Stat
              label={t("start.grow.training")}
              value={scoreText(summary.metric, summary.training)}
              note={t(`start.metric.${summary.metric}`)}
            />
            {summary.held_out !== null && (
              <Stat
                label={t("start.grow.held_out", { count: summary.held_out_rows })}
                value={<mark>{scoreText(summary.metric, summary.held_out)}</mark>}
                note={t(`start.metric.${summary.metric}`)}
              />
            )}
          </div>
          <p class="small">
            {rich(summary.held_out === null ? "start.grow.none_held_out" : "start.grow.try", {
              overfitting: <Term id="overfitting">{t("start.grow.overfitting")}</Term>,
            })}
          </p>
        </>
      )}
    </StepFrame>
  );
}
