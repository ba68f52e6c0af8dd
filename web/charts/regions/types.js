/**
 * @typedef {import("namulab/explain/regions").Regions} Regions
 * @typedef {import("namulab/explain/steps").Steps} Steps
 * @typedef {import("d3-scale").ScaleContinuousNumeric<number, number>} Scale
 * @typedef {(plot: {x: Scale, y: Scale, width: number, height: number}) => import("preact").ComponentChildren} Overlay
 */

export {};
