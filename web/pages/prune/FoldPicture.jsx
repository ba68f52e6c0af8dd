import "./FoldPicture.css";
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

/** @param {{cells: {color: string, height: number}[]}} props */
function Cells({ cells }) {
  return (
    <svg viewBox={`0 0 ${cells.length} 10`} preserveAspectRatio="none" aria-hidden="true">
      {cells.map(({ color, height }, place) => (
        <rect key={place} x={place} y={5 - height / 2} width="0.85" height={height} fill={color} />
      ))}
    </svg>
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
  return (
    <figure class="stack tight">
      <Legend items={roles.map(({ name, color }) => ({ label: t(`prune.${name}`), color }))} />
      <ul class="fold-strips">
        {picture.bands && (
          <li>
            <strong>{t(`prune.folds.band.${kind}`)}</strong>
            <Cells cells={bandCells(kind, picture.bands)} />
          </li>
        )}
        {picture.strips.map(({ cells, training_rows, validation_rows }, index) => (
          <li key={index}>
            <strong>
              {kind === "holdout" ? t("common.rows") : t("prune.folds.number", { fold: index + 1 })}
            </strong>
            <Cells cells={cells.map((role) => ROLES[role])} />
            <span class="muted">{t("prune.folds.sizes", { training_rows, validation_rows })}</span>
          </li>
        ))}
      </ul>
      <figcaption class="muted small">{t(`prune.folds.about.${kind}`)}</figcaption>
    </figure>
  );
}
