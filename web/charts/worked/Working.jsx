import "./Working.css";
import { fixed } from "../../base/format.js";
import { Formula } from "../../ui/Formula.jsx";
import { rounded } from "./tex.js";

/** Whether a quantity has a fraction that is not a whole number. @param {import("./tex.js").Quantity} quantity */
function isFraction({ fraction }) {
  return fraction !== null && fraction[1] !== 1;
}

/**
 * A result as its exact fraction, if it has one, and its decimal.
 * @param {{quantity: import("./tex.js").Quantity, places: number, marked?: boolean}} props
 */
export function Exact({ quantity, places, marked }) {
  const text = fixed(quantity.value, places);
  return (
    <span class="exact">
      {isFraction(quantity) &&
        `${quantity.fraction?.join("/").replace("-", "−")} ${equalsSign([quantity.value], places)} `}
      {marked ? <mark>{text}</mark> : <strong>{text}</strong>}
    </span>
  );
}

/** "=", or "≈" if any of the figures is rounded. @param {number[]} values @param {number} places */
export function equalsSign(values, places) {
  const isShownWhole = values.every(
    (value) =>
      Math.abs(Number(fixed(value, places).replace("−", "-")) - value) <= 1e-15 * Math.abs(value),
  );
  return isShownWhole ? "=" : "≈";
}

/** "= 0.50000" or "≈ 0.71429". @param {import("./tex.js").Quantity} quantity @param {number} places */
export function decimalText({ value }, places) {
  return `${equalsSign([value], places)} ${fixed(value, places)}`;
}

/**
 * One line of arithmetic: what is computed, the sum, and its result.
 * @param {{name: string, tex: string, result: import("./tex.js").Quantity, places: number, unit?: string, marked?: boolean}} props
 */
export function Working({ name, tex, result, places, unit, marked }) {
  // A sum that is already the exact fraction is not followed by it.
  const shown =
    tex === `\\frac{${result.fraction?.join("}{")}}` ? { ...result, fraction: null } : result;
  return (
    <p class="working">
      <span class="working-name">{name}</span>{" "}
      <Formula tex={`\\displaystyle {}= ${rounded(tex, places)}`} />{" "}
      <span class="working-result">
        {isFraction(shown) ? "=" : equalsSign([shown.value], places)}{" "}
        <Exact quantity={shown} places={places} marked={marked} /> {unit}
      </span>
    </p>
  );
}
