/**
 * @typedef {import("namulab/explain/drawing").Drawing} Drawing
 * @typedef {import("namulab/explain/drawing").DrawnNode} DrawnNode
 * @typedef {NonNullable<DrawnNode["branch"]>} Condition
 * @typedef {Drawing["target"]} Target
 *
 * @typedef {"full" | "compact" | "outline"} Form
 * @typedef {"prediction" | "numbers"} Concealed
 *
 * @typedef {object} Cursor The node that the keyboard is on, in a drawing that takes input.
 * @property {string} path
 * @property {(node: DrawnNode, label: string) => object} item The attributes of the ring that stands for a node.
 *
 * @typedef {object} SceneState What may change from frame to frame without a new layout.
 * @property {string | null} [selected]
 * @property {string[]} [lit] The ends of the ways that are highlighted.
 * @property {(node: DrawnNode) => boolean} [faded]
 * @property {Cursor} [cursor]
 * @property {boolean} [canFold]
 *
 * @typedef {object} Scene A drawing laid out in one form.
 * @property {import("./layout.js").Layout} layout
 * @property {(state: SceneState) => import("preact").ComponentChildren} draw
 */

export {};
