/** With no glossary at hand, a term is a plain word. @param {{children: import("preact").ComponentChildren}} props */
export function Term({ children }) {
  return children;
}
