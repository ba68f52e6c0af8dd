"""The exercises in order, and which code stands behind each function's name."""

import re
from collections.abc import Mapping

from namulab.base.notices import InputError
from namulab.exercises import cuts, impurity, trees
from namulab.exercises.exercise import Exercise, TestWriting

CLASS_COUNTS = """def class_counts(y):
    counts = [0] * (max(y) + 1)
    for label in y:
        counts[label] += 1
    return counts
"""

_IN_ORDER: tuple[Exercise | TestWriting, ...] = (
    impurity.GINI,
    impurity.ENTROPY,
    impurity.CHILD_IMPURITY,
    cuts.THRESHOLDS,
    cuts.BEST_CUT,
    cuts.BEST_SPLIT,
    trees.SHOULD_STOP,
    trees.GROW,
    trees.PREDICT,
    impurity.REGRESSION_LEAF,
    trees.WEAKEST_LINK,
    impurity.GAP_SIDE,
    impurity.GAIN_RATIO,
    trees.VOTE,
    impurity.TEST_ENTROPY,
    cuts.TEST_THRESHOLDS,
)
EXERCISES = {exercise.name: exercise for exercise in _IN_ORDER}

SOLUTIONS = {"class_counts": CLASS_COUNTS} | {each.name: each.solution for each in _IN_ORDER}
"""Our code for every function. Each may call those before it."""


def exercise_named(name: str) -> Exercise | TestWriting:
    if name not in EXERCISES:
        raise InputError("exercise_unknown", name=name)
    return EXERCISES[name]


def sources_for(names: list[str], own: Mapping[str, str]) -> dict[str, str]:
    """The code of `names` and of all that they call, in order: `own` where given, or else ours."""
    found: dict[str, str] = {}
    wanted = set(names)
    for name in reversed(SOLUTIONS):
        if name in wanted:
            found[name] = own.get(name, SOLUTIONS[name])
            wanted.update(re.findall(r"\w+", found[name]))
    return dict(reversed(found.items()))
