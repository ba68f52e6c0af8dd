import { ChartFrame } from "../../charts/ChartFrame.jsx";
import { Legend } from "../../charts/Legend.jsx";
import { unpruned } from "../../lab/size/steps.js";
import { useLabRequest } from "../../lab/useLabRequest.js";
import { t } from "../../locales/index.js";
import { classColor } from "../../ui/classes.js";
import { Pending } from "../../ui/Pending.jsx";

// By a cell's role. Heights differ too, so colour is not the only cue.
const ROLES = [
  { name: "training", color: "var(--line-strong)", height: 4 },
  { name: "validation", color: "var(--series-0)", height: 10 },
  { name: "unused", color: "var(--line)", height: 1 },
];

const STRIP_HEIGHT = 46;
const MARGIN = { top: 0, right: 0, bottom: 24, left: 0 };

/** @typedef {{name: string, sizes?: string, cells: {color: string, height: number}[]}} Strip */

/** @param {Strip & {place: number, width: number}} props */
function StripOfRows({ name, sizes, cells, place, width }) {
  const step = width / cells.length;
  return (
    <g class="fold-strip" transform={`translate(0,${place * STRIP_HEIGHT})`}>
      <text y="13" font-weight="700">
        {name}
      </text>
      <text x={width} y="13" text-anchor="end" fill="var(--ink-soft)">
        {sizes}
      </text>
      {cells.map(({ color, height }, at) => (
        <rect
          key={at}
          x={at * step}
          y={29 - height}
          width={0.85 * step}
          height={2 * height}
          fill={color}
        />
      ))}
    </g>
  );
}

/** The classes, or a change of shade at each new group or time. @param {string} kind @param {number[]} bands */
function bandCells(kind, bands) {
  const distinct = [...new Set(bands)];
  return bands.map((band) => {
    const shade = distinct.indexOf(band) % 2 ? "var(--ink)" : "var(--line-strong)";
    return { color: kind === "stratified" ? classColor(band) : shade, height: 7 };
  });
}

/**
 * Which rows train and which are scored, in each fold.
 * @param {{lab: import("namulab/bridge/lab").LabSpec, scheme?: import("namulab/bridge/validation").Scheme}} props
 */
export function FoldPicture({ lab, scheme }) {
  const { data, error } = useLabRequest("prune.folds", { lab: unpruned(lab), scheme });
  // The reason stands beside the controls that caused it.
  if (error) return null;
  if (!data) return <Pending height={180} />;
  const { kind, picture } = data;
  const roles = kind === "time" ? ROLES : ROLES.slice(0, 2);
  /** @type {Strip[]} */
  const strips = picture.strips.map(({ cells, training_rows, validation_rows }, index) => ({
    name: kind === "holdout" ? t("common.rows") : t("prune.folds.number", { fold: index + 1 }),
    sizes: t("prune.folds.sizes", { training_rows, validation_rows }),
    cells: cells.map((role) => ROLES[role]),
  }));
  if (picture.bands)
    strips.unshift({ name: t(`prune.folds.band.${kind}`), cells: bandCells(kind, picture.bands) });
  return (
    <figure class="stack tight">
      <Legend items={roles.map(({ name, color }) => ({ label: t(`prune.${name}`), color }))} />
      <ChartFrame
        description={strips
          .map(({ name, sizes }) => (sizes ? `${name}: ${sizes}` : name))
          .join(". ")}
        height={strips.length * STRIP_HEIGHT + MARGIN.bottom}
        margin={MARGIN}
      >
        {({ width }) =>
          strips.map((strip, place) => (
            <StripOfRows key={place} {...strip} place={place} width={width} />
          ))
        }
      </ChartFrame>
      <figcaption class="muted small">{t(`prune.folds.about.${kind}`)}</figcaption>
    </figure>
  );
}
