import katex from "katex";

/** MathML, which the browser sets in fonts of its own. @type {typeof katex.render} */
export function render(tex, element, options) {
  katex.render(tex, element, { ...options, output: "mathml" });
}
