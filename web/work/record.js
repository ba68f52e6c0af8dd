/** The stored form of one part of one piece of work. Each has its own key, so tabs do not collide. */

/** The start of the keys of a kind, or of one of its parts. A piece's id ends the key. @param {string[]} names */
export function keyOf(...names) {
  return ["namulab", ...names, ""].join("/");
}

/** @param {number} version @param {unknown} value @param {number} at When it was changed. */
export function recordText(version, value, at) {
  return JSON.stringify({ version, at, value });
}
