"""Fixed questions about ideas. Only the order of their options depends on the seed."""

from namulab.base.notices import Notice
from namulab.quiz.answers import Choice, Option
from namulab.quiz.dice import Dice

CONCEPTS = {
    "questions": ("node_holds", "one_path", "binary_splits"),
    "impurity": ("gini_meaning", "log_base", "node_size", "entropy_above_one"),
    "gain": ("split_goal", "why_weighted", "compare_gains", "child_worse"),
    "cuts": ("no_scaling", "category_codes", "id_column", "between_neighbours"),
    "regression": ("no_extrapolation", "why_mean", "step_jump"),
    "stopping": ("train_test_gap", "depth_by_training", "greedy", "one_row_leaf"),
    "pruning": ("raising_alpha", "weakest_link", "alpha_units", "validation_curve"),
    "validation": ("test_reuse", "group_folds", "rare_class", "inside_the_fold"),
    "missing": ("not_zero", "gap_leak", "policy_differs", "gap_drift"),
    "reading": ("importance_not_cause", "noise_importance", "unstable_root", "forest_boosting"),
    "branches": ("always_binary", "asked_once", "empty_branch", "numeric_target"),
    "significance": ("which_tests", "why_bonferroni", "own_rows", "stop_or_prune"),
    "forests": ("why_few_columns", "more_trees", "why_out_of_bag"),
    "boosting": ("more_rounds", "halved_rate", "what_bins_lose"),
}

_OPTIONS = ("right", "wrong1", "wrong2", "wrong3")


def concept_words(kind: str, part: str) -> Notice:
    return Notice(f"concepts.{kind}.{part}")


def concept_choice(kind: str, dice: Dice) -> Choice:
    options = [
        Option(
            concept_words(kind, f"{name}.text"), name == "right", concept_words(kind, f"{name}.why")
        )
        for name in dice.shuffled(_OPTIONS)
    ]
    return Choice(options)
