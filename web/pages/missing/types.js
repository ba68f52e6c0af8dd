/**
 * @typedef {"missing.journeys" | "missing_studies.compare" | "missing_studies.drift"} FigureRequest
 */

/**
 * What the reader has chosen in a figure: its request's params, without the lab.
 * @template {FigureRequest} Name
 * @typedef {Partial<Omit<import("namulab/requests").Params<Name>, "lab">>} Choice
 */

/**
 * A figure draws `data`, and reports what the reader changes. With `replace`, Back may skip it.
 * @template {FigureRequest} Name
 * @typedef {object} FigureProps
 * @property {import("namulab/requests").Reply<Name>} data
 * @property {Choice<Name>} choice
 * @property {(change: Choice<Name>, options?: {replace?: boolean}) => void} onChoose
 */

export {};
