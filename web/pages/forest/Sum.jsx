import { short } from "../../base/format.js";
import { shownPlaces } from "../../charts/places.js";
import { Working } from "../../charts/worked/Working.jsx";

/** A class by its code, or a number. @param {import("namulab/data/schema").Target} target @param {number} value */
export function labelText({ classes }, value) {
  return classes.length > 0 ? String(classes[value]) : short(value);
}

/** @param {number} value */
function texOf(value) {
  const text = short(value, shownPlaces.value + 1)
    .replace("−", "-")
    .replace(/e\+?(-?\d+)/, " \\cdot 10^{$1}");
  return value < 0 ? `(${text})` : text;
}

/**
 * One line of arithmetic. In `tex`, #0 stands for the first of the `figures`, and so on.
 * @param {{name: string, tex: string, figures?: number[], value: number, marked?: boolean}} props
 */
export function Sum({ name, tex, figures = [], value, marked }) {
  const filled = tex.replace(/#(\d)/g, (_, place) => texOf(figures[Number(place)]));
  return (
    <Working
      name={name}
      tex={filled}
      result={{ value, fraction: null }}
      places={shownPlaces.value}
      marked={marked}
    />
  );
}
