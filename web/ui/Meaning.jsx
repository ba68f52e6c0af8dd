import { t } from "../locales/index.js";
import { Formula } from "./Formula.jsx";
import { plain } from "./terms.js";

/** What a glossary entry means, and its other names. Spans, since it may stand in a paragraph. @param {{entry: import("./terms.js").Entry}} props */
export function Meaning({ entry: { meaning, aliases } }) {
  return (
    <>
      <span>
        {meaning.map((part) =>
          typeof part === "object" && part.type === "math" ? (
            <Formula key={part.tex} tex={part.tex} />
          ) : (
            plain([part])
          ),
        )}
      </span>
      {aliases && <span class="small muted term-aliases">{t("term.aliases", { aliases })}</span>}
    </>
  );
}
