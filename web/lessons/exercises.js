/** The coding exercises in order, each with the lesson that teaches it. @type {Record<string, string>} */
export const EXERCISES = {
  gini: "impurity",
  entropy: "impurity",
  child_impurity: "gain",
  thresholds: "cuts",
  best_cut: "cuts",
  best_split: "cuts",
  should_stop: "stopping",
  grow: "stopping",
  predict: "questions",
  regression_leaf: "regression",
  weakest_link: "pruning",
  gap_side: "missing",
  gain_ratio: "branches",
  vote: "forests",
  test_entropy: "impurity",
  test_thresholds: "cuts",
};
