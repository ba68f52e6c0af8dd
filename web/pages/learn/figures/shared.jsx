/** Parts that many figures have. */

import { ClassLegend } from "../../../charts/Legend.jsx";
import { PlainTree } from "../../../charts/tree/PlainTree.jsx";
import { useRequest } from "../../../engine/useRequest.js";
import { t } from "../../../locales/index.js";
import { Answered } from "../../../ui/Answered.jsx";
import { Button } from "../../../ui/Button.jsx";
import { ClassSymbol } from "../../../ui/ClassSymbol.jsx";
import { Slider } from "../../../ui/Slider.jsx";

/**
 * @import { LabSpec } from "namulab/bridge/lab"
 * @import { Name, Params, Reply } from "namulab/requests"
 * @import { TreeDrawingProps } from "../../../charts/tree/TreeDrawing.jsx"
 * @typedef {import("../../../lab/address.js").Lab} Lab
 * @typedef {import("namulab/explain/drawing").Drawing} Drawing
 * @typedef {{sample: string, plan?: Lab["plan"], settings?: Lab["settings"]}} LabOptions
 */

/**
 * The lab that a figure's options name. The depth is spelled out, since the pages' default is 2.
 * @param {LabOptions} options @param {Lab["settings"]} [changed] @returns {LabSpec}
 */
export function labOf({ sample, plan, settings }, changed) {
  return { source: { sample }, plan, settings: { max_depth: null, ...settings, ...changed } };
}

/** @param {{href: string}} props */
export function LabLink({ href }) {
  return (
    <div class="figure-link no-print">
      <Button small kind="quiet" icon="forward" href={href}>
        {t("learn.open_in_lab")}
      </Button>
    </div>
  );
}

/**
 * Draws Python's reply to one request.
 * @template {Name} N
 * @param {{request: N, params: Params<N>, children: (data: Reply<N>) => import("preact").ComponentChildren}} props
 */
export function Ask({ request, params, children }) {
  const answer = useRequest(request, params);
  return <Answered answer={answer}>{children}</Answered>;
}

/** @param {{lab: LabSpec} & Omit<TreeDrawingProps, "drawing">} props */
export function LabTree({ lab, ...look }) {
  return (
    <Ask request="tree.drawing" params={{ lab, charts: false, max_nodes: 127 }}>
      {(drawing) => (
        <>
          {look.form === "outline" && <ClassLegend classes={drawing.target.classes} />}
          <PlainTree drawing={drawing} {...look} />
        </>
      )}
    </Ask>
  );
}

/** @param {{value: number, max: number, onChange: (depth: number) => void}} props */
export function DepthSlider(props) {
  return <Slider label={t("learn.depth")} min={1} {...props} />;
}

/** One mark for each row of a node. Its counts stand beside it in words. @param {{counts: readonly number[]}} props */
export function Crowd({ counts }) {
  const rows = counts.flatMap((count, index) => Array.from({ length: count }, () => index));
  return (
    <span class="crowd" aria-hidden="true">
      {rows.map((index, row) => (
        <svg key={row} viewBox="-7 -7 14 14" aria-hidden="true">
          <ClassSymbol index={index} radius={5.5} />
        </svg>
      ))}
    </span>
  );
}

/** The ring round the one point that the reader is moving. @param {{x: number, y: number}} props */
export function Pointer({ x, y }) {
  return (
    <g transform={`translate(${x},${y})`} stroke="var(--ink)">
      <circle r="10" fill="var(--highlight)" fill-opacity="0.85" stroke-width="2.5" />
      <circle r="2" fill="var(--ink)" />
    </g>
  );
}
