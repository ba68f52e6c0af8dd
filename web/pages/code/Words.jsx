import { t } from "../../locales/index.js";

/** A message in which `backticks` mark code. @param {{of: string, values?: Record<string, string | number>}} props */
export function Words({ of, values }) {
  const parts = t(of, values).split("`");
  return <>{parts.map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part))}</>;
}

/** Text that may be wider or taller than its place. @param {{label: string, children: string}} props */
export function Listing({ label, children }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="code-listing" aria-label={label} tabIndex={0}>
      <pre>{children}</pre>
    </section>
  );
}

/** @param {{example: import("namulab/exercises/checking").Example}} props */
export function Example({ example }) {
  const parts = /** @type {const} */ (["call", "expected", "got"]);
  return (
    <dl class="code-example">
      {parts
        .filter((part) => example[part] !== null)
        .map((part) => (
          <div key={part} data-part={part}>
            <dt>{t(`code.example.${part}`)}</dt>
            <dd>
              <Listing label={t(`code.example.${part}`)}>{example[part] ?? ""}</Listing>
            </dd>
          </div>
        ))}
    </dl>
  );
}
