/** The replies of `namulab.bridge.quiz`. */

/** @typedef {import("../../locales/index.js").Notice} Sentence Its code is a key of the site's messages. */
/** @typedef {Sentence | string | number | null} Cell */

/**
 * @typedef {{form: "groups", groups: {name: Sentence, counts: number[]}[], per_line: number}} Groups
 * @typedef {{form: "grid", header: Cell[], rows: Cell[][], marked: number[]}} Grid
 * @typedef {{form: "tree", drawing: import("../../charts/tree/types.js").Drawing, lit: string | null}} DrawnTree
 * @typedef {{form: "tiles", cuts: import("../../charts/strip/types.js").Cuts, offers_cuts: boolean}} Tiles
 * @typedef {{form: "node", node: import("../../charts/worked/tex.js").WorkedNode, title: Sentence | null}} NodeWork
 * @typedef {{form: "cut", cut: import("../../charts/worked/tex.js").WorkedCut}} CutWork
 * @typedef {Groups | Grid | DrawnTree | Tiles | NodeWork | CutWork} Figure
 */

/** @typedef {{sign: "+" | "-" | "*" | "/" | "entropy", terms: (Work | number)[]}} Work */
/** @typedef {{form: "step", says: Sentence, work: Work | null, result: number | null}} Step */

/**
 * @typedef {{form: "number", value: number, places: number, accepted: {low: number, high: number}, mistakes: Record<string, number>}} NumberAnswer
 * @typedef {{form: "list", values: number[], mistakes: Record<string, number[]>}} ListAnswer
 * @typedef {{form: "choice", options: {label: Sentence, right: boolean}[]}} Choice
 * @typedef {NumberAnswer | ListAnswer | Choice} Answer
 */

/**
 * @typedef {object} LabLink
 * @property {string} page
 * @property {Record<string, string>} query
 * @property {string | null} table
 * @property {Omit<import("../../lab/address.js").Lab, "source"> | null} work
 */

/**
 * @typedef {object} Question
 * @property {string} kind
 * @property {number} seed
 * @property {string} topic
 * @property {Sentence} prompt
 * @property {Sentence} hint
 * @property {Figure[]} figures
 * @property {Answer} answer
 * @property {(Step | Figure)[]} solution
 * @property {LabLink} lab
 */

/** @typedef {{status: "right" | "wrong" | "unread", note: Sentence | null}} Verdict */

/** @typedef {{topic: string, kinds: number, mastered: number, missed: number, tried: number, right: number}} TopicProgress */
/** @typedef {{text: string, topics: TopicProgress[]}} Standing */

/** @typedef {"right" | "hinted" | "retried" | "wrong" | "shown"} Outcome */
/** @typedef {{outcome: Outcome, reply: string}} Result `reply` is the first one that was graded. */

/** @typedef {{topics: string[], count: string, seed: string, numbers?: string}} Paper A quiz, as a link spells it. */

export {};
