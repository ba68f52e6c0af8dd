"""Every kind of question by topic, and the question that a kind and a seed give."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from namulab.base.notices import InputError, Notice
from namulab.quiz.answers import Answer
from namulab.quiz.concepts import CONCEPTS, concept_choice, concept_words
from namulab.quiz.dice import Dice
from namulab.quiz.figures import Figure
from namulab.quiz.kinds import (
    boosting,
    branches,
    cuts,
    forests,
    gain,
    impurity,
    missing,
    pruning,
    questions,
    reading,
    regression,
    significance,
    stopping,
    validation,
)
from namulab.quiz.labs import LabLink, counts_lab, ensemble_lab, method_lab, sample_lab
from namulab.quiz.problem import Problem, Step
from namulab.quiz.words import say

Maker = Callable[[Dice], Problem | None]

_MAKERS_BY_TOPIC: dict[str, tuple[Maker, ...]] = {
    "questions": (questions.trace_row, questions.leaf_probability, questions.count_rows),
    "impurity": (impurity.gini, impurity.entropy, impurity.most_mixed),
    "gain": (
        gain.child_impurity,
        gain.gini_gain,
        gain.information_gain,
        gain.better_split,
        gain.weighted_gini,
    ),
    "cuts": (cuts.list_candidates, cuts.best_cut, cuts.gain_ratio),
    "regression": (
        regression.leaf_mean,
        regression.node_variance,
        regression.split_variance,
        regression.extrapolate,
    ),
    "stopping": (stopping.why_stopped, stopping.allowed_cuts, stopping.weighted_decrease),
    "pruning": (pruning.link_strength, pruning.subtree_cost, pruning.choose_subtree),
    "validation": (
        validation.precision,
        validation.recall,
        validation.choose_depth,
        validation.balanced_weight,
    ),
    "missing": (missing.route_gap, missing.fill_value, missing.surrogate_agreement),
    "reading": (reading.importance, reading.forest_average),
    "branches": (
        branches.many_way_gain,
        branches.split_information,
        branches.c45_choice,
        branches.shared_row,
        branches.gain_with_gaps,
    ),
    "significance": (
        significance.expected_count,
        significance.chi_square,
        significance.degrees_of_freedom,
        significance.next_merge,
        significance.adjusted_p,
        significance.pessimistic_error,
        significance.pruning_errors,
        significance.pure_leaf_errors,
    ),
    "forests": (
        forests.out_of_bag_rows,
        forests.times_left_out,
        forests.column_chance,
        forests.forest_probability,
        forests.out_of_bag_answer,
    ),
    "boosting": (
        boosting.boosted_prediction,
        boosting.next_residual,
        boosting.adaboost_alpha,
        boosting.adaboost_weight,
        boosting.adaboost_vote,
    ),
}

# A concept question has no numbers of its own, so it opens its topic's example.
_EXAMPLES = {
    "questions": sample_lab("tree", "iris"),
    "impurity": counts_lab([[3, 1]], "gini"),
    "gain": counts_lab([[3, 0], [2, 2]], "gini"),
    "cuts": sample_lab("split", "play-tennis"),
    "regression": sample_lab("tree", "price-by-area"),
    "stopping": sample_lab("tree", "breast-cancer"),
    "pruning": sample_lab("prune", "breast-cancer"),
    "validation": sample_lab("prune", "breast-cancer"),
    "missing": sample_lab("missing", "passengers"),
    "reading": sample_lab("tree", "penguins"),
    "branches": method_lab("id3"),
    "significance": method_lab("chaid", "passengers"),
    "forests": ensemble_lab("forest"),
    "boosting": ensemble_lab("boosting"),
}

TOPICS = tuple(_MAKERS_BY_TOPIC)
PROBLEMS = {topic: tuple(m.__name__ for m in makers) for topic, makers in _MAKERS_BY_TOPIC.items()}
TOPIC_OF = {kind: topic for topic in TOPICS for kind in PROBLEMS[topic] + CONCEPTS[topic]}
_MAKERS = {maker.__name__: maker for makers in _MAKERS_BY_TOPIC.values() for maker in makers}


@dataclass(frozen=True)
class QuizQuestion:
    kind: str
    seed: int
    topic: str
    prompt: Notice
    hint: Notice
    figures: Sequence[Figure]
    answer: Answer
    solution: Sequence[Step | Figure]
    lab: LabLink


@lru_cache(maxsize=64)
def make_question(kind: str, seed: int) -> QuizQuestion:
    if kind not in TOPIC_OF:
        raise InputError("quiz_unknown_kind", kind=kind)
    topic, dice = TOPIC_OF[kind], Dice(seed, kind)
    if kind in CONCEPTS[topic]:
        prompt, hint, why = (concept_words(kind, part) for part in ("prompt", "hint", "right.why"))
        choice = concept_choice(kind, dice)
        return QuizQuestion(
            kind, seed, topic, prompt, hint, (), choice, [Step(why)], _EXAMPLES[topic]
        )

    while not ((problem := _MAKERS[kind](dice)) and problem.answer.is_clear()):
        pass
    prompt, hint = say(f"{kind}.prompt", **problem.given), say(f"{kind}.hint")
    parts = problem.figures, problem.answer, problem.solution, problem.lab
    return QuizQuestion(kind, seed, topic, prompt, hint, *parts)
