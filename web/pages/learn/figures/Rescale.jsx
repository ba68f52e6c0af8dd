import { extent } from "d3-array";
import { scaleLinear } from "d3-scale";
import { fixed, short } from "../../../base/format.js";
import { href } from "../../../base/router.js";
import { AxisBottom } from "../../../charts/Axis.jsx";
import { ChartFrame } from "../../../charts/ChartFrame.jsx";
import { ClassLegend } from "../../../charts/Legend.jsx";
import { t } from "../../../locales/index.js";
import { ClassMark } from "../../../ui/ClassMark.jsx";
import { ClassSymbol } from "../../../ui/ClassSymbol.jsx";
import { Segmented } from "../../../ui/Segmented.jsx";
import { Stat } from "../../../ui/Stat.jsx";
import { Reveal } from "../Reveal.jsx";
import { useChoice } from "../useChoice.js";
import { Ask, LabLink } from "./shared.jsx";

/** @import { Rescaled } from "namulab/bridge/learn" */

const WAYS = ["same", "log", "square", "round"];
const LANE = 25;

/** Each row has a lane of its own, so that equal values stay apart. @param {{rescaled: Rescaled, row: number}} props */
function Lanes({ rescaled: { how, x: values, y, threshold }, row }) {
  const [low = 0, high = 1] = extent(values);
  return (
    <ChartFrame
      description={t("learn.rescale.description", { values: values.map((value) => short(value)) })}
      height={values.length * LANE + 64}
      margin={{ top: 16, left: 60, right: 24 }}
    >
      {({ width, height }) => {
        const x = scaleLinear([low, high], [0, width]);
        /** @param {number} value */
        const at = (value) => ({ transform: `translateX(${x(value)}px)` });
        return (
          <>
            <AxisBottom scale={x} y={height} ticks={x.ticks(5)} label={t(`learn.rescale.${how}`)} />
            {values.map((value, index) => (
              <g key={index} transform={`translate(0,${index * LANE + 6})`}>
                <line x2={width} stroke="var(--line)" />
                <text x={-18} dy="0.35em" text-anchor="end" fill="var(--ink-soft)">
                  {t("learn.row", { row: index + 1 })}
                </text>
                <g class="figure-moves" style={at(value)}>
                  {index === row && <circle r="12" fill="none" stroke="var(--ink)" />}
                  <ClassSymbol index={y[index]} radius={7} />
                </g>
              </g>
            ))}
            {threshold !== null && (
              <g class="figure-moves" style={at(threshold)}>
                <line y1={-12} y2={height} stroke="var(--ink)" stroke-width="2.5" />
              </g>
            )}
          </>
        );
      }}
    </ChartFrame>
  );
}

/** @param {{x: string, labels: string, row: number}} options `row`, from 1, is the one whose neighbour is sought. */
export function Rescale({ x, labels, row }) {
  const [how, setHow] = useChoice("how", WAYS[0]);
  return (
    <>
      <Segmented
        label={t("learn.rescale.label")}
        hideLabel
        value={how}
        options={WAYS.map((value) => ({ value, label: t(`learn.rescale.${value}`) }))}
        onChange={setHow}
      />
      <Ask request="learn.rescale" params={{ x, labels, how, row: row - 1 }}>
        {(rescaled) => (
          <>
            <ClassLegend classes={rescaled.classes} />
            <Lanes rescaled={rescaled} row={row - 1} />
            <Reveal>
              <div class="figure-stats" aria-live="polite">
                <Stat label={t("common.threshold")} value={short(rescaled.threshold)} />
                <Stat label={t("learn.rescale.left")} value={<mark>{rescaled.left_rows}</mark>} />
                <Stat label={t("common.gain")} value={fixed(rescaled.gain)} />
                <Stat
                  label={t("learn.rescale.neighbour", { row })}
                  value={
                    <ClassMark
                      index={rescaled.y[rescaled.neighbour]}
                      label={t("learn.row", { row: rescaled.neighbour + 1 })}
                    />
                  }
                />
              </div>
            </Reveal>
            <LabLink href={href("split", { labels, x: rescaled.x.join(" ") })} />
          </>
        )}
      </Ask>
    </>
  );
}
