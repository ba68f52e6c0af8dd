import { useEffect, useState } from "preact/hooks";
import { language, t } from "../../locales/index.js";
import { Term } from "../../ui/Term.jsx";
import { lookUp } from "../../ui/terms.js";

/** The glossary's rows that each topic's questions lean on. @type {Record<string, string[]>} */
const TERMS = {
  questions: ["node", "leaf", "threshold"],
  impurity: ["impurity", "gini", "entropy"],
  gain: ["gain", "gini", "entropy"],
  cuts: ["candidate", "gain", "gain-ratio"],
  regression: ["regression-tree", "variance", "sse"],
  stopping: ["stopping-rule", "depth", "overfitting"],
  pruning: ["alpha", "cost-complexity", "weakest-link"],
  validation: ["validation-set", "precision", "recall", "class-weight"],
  missing: ["missing-policy", "imputation", "surrogate"],
  reading: ["impurity-importance", "random-forest"],
  branches: ["id3", "c45", "split-information", "gain-ratio"],
  significance: ["chi-square", "p-value", "pessimistic", "error-based"],
  forests: ["bootstrap", "out-of-bag", "random-forest"],
  boosting: ["residual", "learning-rate", "adaboost"],
};

/** A hint's way to the meaning of its words. @param {{topic: string}} props */
export function TopicTerms({ topic }) {
  const [names, setNames] = useState(/** @type {(string | undefined)[]} */ ([]));
  useEffect(() => {
    Promise.all(TERMS[topic].map((id) => lookUp(id, language.value))).then(
      (entries) => setNames(entries.map((entry) => entry?.name)),
      // The hint stands without them.
      () => {},
    );
  }, [topic, language.value]);
  if (names.length === 0) return null;
  return (
    <p class="quiz-terms row small">
      <span class="muted">{t("quiz.look_up")}</span>
      {TERMS[topic].map((id, place) => (
        <Term key={id} id={id}>
          {names[place]}
        </Term>
      ))}
    </p>
  );
}
