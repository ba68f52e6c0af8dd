import { fixed } from "../../../base/format.js";
import { conditionText, predictionText } from "../../../charts/tree/words.js";
import { useRequest } from "../../../engine/useRequest.js";
import { labHref } from "../../../lab/address.js";
import { classColor } from "../../../ui/classes.js";
import { Slider } from "../../../ui/Slider.jsx";
import { Reveal } from "../Reveal.jsx";
import { useChoice } from "../useChoice.js";
import { Ask, LabLink, LabTree, labOf } from "./shared.jsx";

/** @import { Walk as Walked } from "namulab/bridge/learn" */

const PETAL_ANGLES = [0, 60, 120, 180, 240, 300];

/** A flower whose petals have this length and width, in centimetres. @param {{petal: number[], color: string}} props */
function Flower({ petal: [length, width], color }) {
  const bulge = `${width * 0.67},${-length * 0.7}`;
  return (
    <svg class="figure-flower" viewBox="-7.2 -7.2 14.4 14.4" aria-hidden="true">
      <circle r="7" fill="var(--sunken)" />
      {PETAL_ANGLES.map((angle) => (
        <path
          key={angle}
          d={`M0,0Q${bulge} ${width * 0.33},${-length * 0.88}Q0,${-length * 1.12} ${-width * 0.33},${-length * 0.88}Q-${bulge} 0,0`}
          transform={`rotate(${angle})`}
          fill={color}
          stroke={color}
          stroke-width="0.08"
        />
      ))}
      <circle r="0.3" fill="var(--highlight)" />
    </svg>
  );
}

/** @param {import("./shared.jsx").LabOptions & {features: string[], row: number[]}} options The tree's only two features, and a value of each. */
export function Walk({ features, row: start, ...options }) {
  const lab = labOf(options);
  const [row, setRow] = useChoice("row", start);
  const { data: walked } = useRequest("learn.walk", { lab, row });
  return (
    <>
      <Ask request="tree.regions" params={{ lab, features }}>
        {({ regions }) => {
          if (!regions) return null;
          /** @param {Walked | null} shown */
          const picture = (shown) => (
            <div class="columns figure-pair">
              <div class="stack tight">
                {options.sample === "iris" && (
                  <Flower
                    petal={row}
                    color={shown ? classColor(shown.prediction) : "var(--ink-soft)"}
                  />
                )}
                {[regions.x, regions.y].map(({ feature, low, high }, axis) => (
                  <Slider
                    key={axis}
                    label={feature.name}
                    value={row[axis]}
                    min={low}
                    max={high}
                    step={0.1}
                    format={(value) => fixed(value, 1)}
                    onChange={(value) => setRow(row.map((old, at) => (at === axis ? value : old)))}
                  />
                ))}
              </div>
              <LabTree lab={lab} lit={shown?.path} conceal={["numbers"]} />
            </div>
          );
          return (
            <Reveal instead={picture(null)}>
              {picture(walked)}
              {walked && (
                <p aria-live="polite">
                  {walked.answers.map((answer) => `${conditionText(answer)} → `)}
                  <mark>{predictionText(regions.target, walked.prediction)}</mark>
                </p>
              )}
            </Reveal>
          );
        }}
      </Ask>
      <LabLink href={labHref("tree", lab)} />
    </>
  );
}
