import "./Term.css";
import { href } from "../base/router.js";

/**
 * A word that links to its glossary entry.
 * @param {{id: string, children: import("preact").ComponentChildren}} props `id` is the English term in kebab case.
 */
export function Term({ id, children }) {
  return (
    <a class="term" href={href("learn", { lesson: "glossary", term: id })}>
      {children}
    </a>
  );
}
