/**
 * What namulab/explain/regions.py and steps.py send.
 *
 * @typedef {import("../tree/types.js").Target} Target
 * @typedef {{name: string, kind: "number" | "date" | "category", levels: (string | number | boolean)[]}} Feature
 * @typedef {{feature: Feature, low: number, high: number, edges: number[]}} GridAxis
 * @typedef {{X: number[][], y: number[], rows: number}} Points
 * @typedef {[x0: number, x1: number, y0: number, y1: number]} Box
 * @typedef {{tree: number, line: number}} Errors
 * @typedef {import("d3-scale").ScaleContinuousNumeric<number, number>} Scale
 * @typedef {(plot: {x: Scale, y: Scale, width: number, height: number}) => import("preact").ComponentChildren} Overlay
 *
 * @typedef {object} Regions
 * @property {GridAxis} x
 * @property {GridAxis} y
 * @property {Target} target
 * @property {[number, number]} value_range
 * @property {{label: number | null, strength: number, boxes: Box[]}[]} fills
 * @property {Box[][]} borders
 * @property {Points} points
 * @property {Points | null} held_out
 *
 * @typedef {object} Steps
 * @property {GridAxis} x
 * @property {Target} target
 * @property {number | null} label
 * @property {number[][]} heights
 * @property {number[]} average
 * @property {{ends: [number, number], training: Errors | null, held_out: Errors | null} | null} line
 * @property {Points} points
 * @property {Points | null} held_out
 */

export {};
