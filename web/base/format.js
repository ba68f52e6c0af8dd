/** Numbers as text. English and Korean write them alike. */

/** @typedef {number | null | undefined} Maybe Python's NaN arrives as null, and is shown as a dash. */

const NONE = "–";
const grouped = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });

/** @param {Maybe} value @param {(size: number) => string} write */
function signed(value, write) {
  if (value === null || value === undefined || Number.isNaN(value)) return NONE;
  const text = Number.isFinite(value) ? write(Math.abs(value)).replace("e+", "e") : "∞";
  return value < 0 && /[1-9∞]/.test(text) ? `−${text}` : text;
}

/**
 * A fixed number of decimal places. A value that would read as 0 without being 0 gets an exponent.
 * @param {Maybe} value
 */
export function fixed(value, places = 3) {
  return signed(value, (size) => {
    const outOfRange = size >= 1e15 || (size > 0 && places > 0 && size < 0.5 * 10 ** -places);
    return outOfRange ? size.toExponential(Math.min(places, 2)) : size.toFixed(places);
  });
}

/** At most `digits` significant digits, but never fewer than the whole part has. @param {Maybe} value */
export function short(value, digits = 4) {
  return signed(value, (size) => {
    if (size >= 1e15 || (size > 0 && size < 1e-4)) {
      return Number(size.toPrecision(digits)).toExponential();
    }
    const isLong = size >= 10 ** Math.max(digits, 4);
    if (isLong) return grouped.format(size);
    return String(size >= 10 ** digits ? Math.round(size) : Number(size.toPrecision(digits)));
  });
}

/** Every digit needed to tell the value from its neighbours, as a threshold must have. @param {Maybe} value */
export function exact(value) {
  return signed(value, String);
}

/** @param {Maybe} value */
export function count(value) {
  return signed(value, grouped.format);
}

/** @param {Maybe} share From 0 to 1. */
export function percent(share, places = 1) {
  return signed(share, (size) => `${(size * 100).toFixed(places)}%`);
}
