import { StepFunction } from "../../../charts/regions/StepFunction.jsx";
import { meanText } from "../../../charts/tree/words.js";
import { useRequest } from "../../../engine/useRequest.js";
import { labHref } from "../../../lab/address.js";
import { t } from "../../../locales/index.js";
import { Slider } from "../../../ui/Slider.jsx";
import { Stat } from "../../../ui/Stat.jsx";
import { useChoice } from "../useChoice.js";
import { Ask, DepthSlider, LabLink, labOf, Pointer } from "./shared.jsx";

/**
 * @typedef {object} Options For a table with one feature.
 * @property {number} deepest
 * @property {{start: number, min: number, max: number, step: number}} probe The slider of the value to predict at.
 * @property {boolean} [line] Adds the straight line, and both models' errors.
 */

/** @param {import("./shared.jsx").LabOptions & Options} options */
export function Steps({ deepest, probe: { start, ...range }, line = false, ...options }) {
  const [depth, setDepth] = useChoice("depth", options.settings?.max_depth ?? 1);
  const [probe, setProbe] = useChoice("probe", start);
  const lab = labOf(options, { max_depth: depth });
  const { data: walked } = useRequest("learn.walk", { lab, row: [probe] });
  return (
    <>
      <Ask request="tree.regions" params={{ lab, count: 1 }}>
        {({ steps }) =>
          steps && (
            <>
              <div class="columns figure-controls">
                <DepthSlider value={depth} max={deepest} onChange={setDepth} />
                <Slider
                  label={t("learn.steps.probe", { name: steps.x.feature.name })}
                  value={probe}
                  {...range}
                  onChange={setProbe}
                />
                <div aria-live="polite">
                  <Stat
                    label={t("learn.steps.prediction")}
                    value={<mark>{walked && meanText(walked.prediction)}</mark>}
                  />
                </div>
              </div>
              <StepFunction steps={steps} showLine={line} reach={[range.min, range.max]}>
                {({ x, y }) => walked && <Pointer x={x(probe)} y={y(walked.prediction)} />}
              </StepFunction>
            </>
          )
        }
      </Ask>
      <LabLink href={labHref("tree", lab, { open: "regions" })} />
    </>
  );
}
