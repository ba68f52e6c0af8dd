import { fixed, short } from "../../base/format.js";

/** Five places, as in the worked arithmetic, unless the whole part is long. @param {number} value */
export function figure(value) {
  return value < 1000 ? fixed(value, 5) : short(value, 7);
}
