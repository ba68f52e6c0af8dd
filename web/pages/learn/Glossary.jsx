import { Unloaded } from "../../ui/fetchedLater.jsx";
import "./Glossary.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { query } from "../../base/router.js";
import { t } from "../../locales/index.js";
import { Field } from "../../ui/Field.jsx";
import { Meaning } from "../../ui/Meaning.jsx";
import { Message } from "../../ui/Message.jsx";
import { entriesOf, plain } from "../../ui/terms.js";
import { editions, lessonHref, useTexts } from "./course.js";
import { Heading } from "./Heading.jsx";
import { Parts } from "./Parts.jsx";

/** @typedef {import("../../ui/terms.js").Entry} Term */
/** @typedef {{term: Term, elsewhere: Term[]}} Translated */

/** @param {string} text */
const searchable = (text) => text.normalize("NFKC").toLowerCase().replaceAll(/\s/g, "");

/**
 * The entries so named, in any book. Failing that, those whose meaning has the words.
 * @param {Translated[]} entries @param {string} search
 */
function matching(entries, search) {
  /** @param {(term: Term) => string[]} textsOf */
  const having = (textsOf) =>
    entries.filter(({ term, elsewhere }) =>
      [term, ...elsewhere]
        .flatMap(textsOf)
        .some((text) => searchable(text).includes(searchable(search))),
    );
  const named = having(({ name, aliases, sklearn }) => [name, aliases, plain(sklearn)]);
  return named.length ? named : having(({ meaning }) => [plain(meaning)]);
}

/** @param {Translated & {isWanted: boolean, takesFocus: boolean}} props */
function Definition({ term, elsewhere, isWanted, takesFocus }) {
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => {
    if (!takesFocus) return;
    element.current?.scrollIntoView({ block: "center" });
    element.current?.focus({ preventScroll: true });
  }, [takesFocus]);
  const [lesson] = editions(term.lesson);
  return (
    <div ref={element} tabIndex={-1} data-term={term.id} aria-current={isWanted || undefined}>
      <dt>
        <strong>{term.name}</strong>{" "}
        {elsewhere.map(({ code, name }) => (
          <span key={code} lang={code} class="muted">
            {name}
          </span>
        ))}
      </dt>
      <dd>
        <Meaning entry={term} />
        <p class="glossary-leads small muted">
          <span>
            scikit-learn:{" "}
            {term.sklearn.length ? (
              <Parts parts={/** @type {import("./types.js").Part[]} */ (term.sklearn)} />
            ) : (
              t("learn.glossary.none")
            )}
          </span>
          {lesson && (
            <a href={lessonHref(lesson.name)} title={lesson.title}>
              {t("learn.number", { number: lesson.number })}
            </a>
          )}
        </p>
      </dd>
    </div>
  );
}

/** @param {{entries: import("./course.js").Entry[]}} props The glossary in each language, the reader's first. */
export function Glossary({ entries }) {
  const { texts, failed } = useTexts(entries);
  // Null until the reader types. From then on the focus stays in the box.
  const [search, setSearch] = useState(/** @type {string | null} */ (null));
  const wanted = query.value.term;
  useEffect(() => setSearch(null), [wanted]);
  const [own = [], ...others] = texts?.map(entriesOf) ?? [];
  const all = own
    .map((term) => ({ term, elsewhere: others.flat().filter(({ id }) => id === term.id) }))
    .sort((a, b) => a.term.name.localeCompare(b.term.name, a.term.code));
  const found = matching(all, search ?? "");
  return (
    <article class="lesson">
      <Heading entry={entries[0]} />
      {failed && <Unloaded />}
      {texts && (
        <>
          {wanted && !own.some(({ id }) => id === wanted) && (
            <Message kind="warning">{t("learn.glossary.unknown", { name: wanted })}</Message>
          )}
          <Field label={t("learn.glossary.search")} value={search ?? ""} onChange={setSearch} />
          <p class="small muted" role="status">
            {found.length
              ? t("learn.glossary.found", { count: found.length })
              : t("learn.glossary.nothing")}
          </p>
          <dl class="glossary">
            {found.map((each) => (
              <Definition
                key={each.term.id}
                {...each}
                isWanted={each.term.id === wanted}
                takesFocus={each.term.id === wanted && search === null}
              />
            ))}
          </dl>
        </>
      )}
    </article>
  );
}
