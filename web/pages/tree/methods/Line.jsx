const MOST_TERMS = 12;

/** Terms with a sign between them. Of very many, the first few and the last. @param {string[]} terms */
export function sumText(terms, sign = "+") {
  const listed = terms.length > MOST_TERMS ? [...terms.slice(0, 3), "…", terms.at(-1)] : terms;
  return listed.join(` ${sign} `);
}

/** One line of working. Its terms are rounded, and its result is not worked out from those.
 * @param {{name: string, sum: string, result: string, marked?: boolean}} props */
export function Line({ name, sum, result, marked }) {
  return (
    <p class="working-line">
      <strong>{name}</strong> = {sum}{" "}
      <span>≈ {marked ? <mark>{result}</mark> : <strong>{result}</strong>}</span>
    </p>
  );
}
