"""The exercises on one node, or one split, given as class counts."""

import numpy as np

from namulab.exercises import reference
from namulab.exercises.answers import AnyOf, least
from namulab.exercises.exercise import Case, Exercise, SplitInput, TestWriting
from namulab.tree import variance

GINI = Exercise(
    "gini",
    starter="""def gini(counts):
    total = sum(counts)
    return ...
""",
    solution="""def gini(counts):
    total = sum(counts)
    return 1 - sum((count / total) ** 2 for count in counts)
""",
    arguments=lambda case: (case.counts(),),
    expected=reference.impurity,
    mistakes={
        "purity": ("1 - sum", "sum"),
        "counts_squared": ("(count / total) ** 2", "count**2"),
        "two_classes": (
            "1 - sum((count / total) ** 2 for count in counts)",
            "2 * counts[0] / total * (1 - counts[0] / total)",
        ),
    },
    picture="strip",
    arithmetic=lambda counts: SplitInput(counts=[counts]),
)

ENTROPY = Exercise(
    "entropy",
    starter="""import math


def entropy(counts):
    total = sum(counts)
    return ...
""",
    solution="""import math


def entropy(counts):
    total = sum(counts)
    shares = [count / total for count in counts if count > 0]
    return -sum(share * math.log2(share) for share in shares)
""",
    arguments=lambda case: (case.counts(),),
    expected=lambda counts: reference.impurity(counts, "entropy"),
    mistakes={
        "natural_log": ("log2", "log"),
        "log_zero": (" if count > 0", ""),
        "sign": ("-sum", "sum"),
        "two_classes": ("in shares", "in shares[:2]"),
    },
    picture="strip",
    arithmetic=lambda counts: SplitInput(counts=[counts], criterion="entropy"),
)


def _two_sides(case: Case) -> tuple[list[int], list[int]] | None:
    sides = case.counts(lambda row: row[0] <= 1.5), case.counts(lambda row: row[0] > 1.5)
    return sides if all(map(sum, sides)) else None


_WEIGHTED = "(n_left * gini(left) + n_right * gini(right)) / (n_left + n_right)"

CHILD_IMPURITY = Exercise(
    "child_impurity",
    starter="""def child_impurity(left, right):
    n_left, n_right = sum(left), sum(right)
    return ...
""",
    solution=f"""def child_impurity(left, right):
    n_left, n_right = sum(left), sum(right)
    return {_WEIGHTED}
""",
    arguments=_two_sides,
    expected=lambda left, right: reference.child_impurity([left, right]),
    mistakes={
        "unweighted": (_WEIGHTED, "(gini(left) + gini(right)) / 2"),
        "unweighted_sum": (_WEIGHTED, "gini(left) + gini(right)"),
        "undivided": (" / (n_left + n_right)", ""),
    },
    picture="strip",
    arithmetic=lambda left, right: SplitInput(counts=[left, right]),
)

REGRESSION_LEAF = Exercise(
    "regression_leaf",
    starter="""def regression_leaf(y):
    prediction = ...
    error = ...
    return prediction, error
""",
    solution="""def regression_leaf(y):
    prediction = sum(y) / len(y)
    error = sum((value - prediction) ** 2 for value in y) / len(y)
    return prediction, error
""",
    arguments=lambda case: (case.column(),),
    expected=lambda y: (float(np.mean(y)), variance(np.array(y, float), None)),
    mistakes={
        "sample_variance": ("in y) / len(y)", "in y) / (len(y) - 1)"),
        "summed_error": ("in y) / len(y)", "in y)"),
        "absolute_error": ("(value - prediction) ** 2", "abs(value - prediction)"),
    },
    picture="strip",
    arithmetic=lambda y: SplitInput(y=y),
)


def _sides_and_gaps(case: Case) -> tuple[list[int], ...] | None:
    left, right = (
        case.counts(lambda row: row[1] != 2 and row[0] <= 1.5),
        case.counts(lambda row: row[1] != 2 and row[0] > 1.5),
    )
    return (left, right, case.counts(lambda row: row[1] == 2)) if sum(left) * sum(right) else None


def _best_side(left: list[int], right: list[int], gaps: list[int]) -> AnyOf:
    if not sum(gaps):
        return least([(-sum(left), "left"), (-sum(right), "right")])
    to_left, to_right = [np.add(left, gaps).tolist(), right], [left, np.add(right, gaps).tolist()]
    score = reference.child_impurity
    return least([(score(to_left), "left"), (score(to_right), "right")])


def _gap_table(left: list[int], right: list[int], gaps: list[int]) -> SplitInput:
    groups = {"1": left, "2": right, "NA": gaps}
    rows = [
        f"{x},c{at}"
        for x, counts in groups.items()
        for at, n in enumerate(counts)
        for _ in range(n)
    ]
    return SplitInput(table="\n".join(["x,y", *rows]))


GAP_SIDE = Exercise(
    "gap_side",
    starter="""def gap_side(left, right, gaps):
    ...
    return "left"
""",
    solution="""def gap_side(left, right, gaps):
    if sum(gaps) == 0:
        return "left" if sum(left) > sum(right) else "right"
    to_left = child_impurity([a + b for a, b in zip(left, gaps)], right)
    to_right = child_impurity(left, [a + b for a, b in zip(right, gaps)])
    return "left" if to_left < to_right else "right"
""",
    arguments=_sides_and_gaps,
    expected=_best_side,
    mistakes={
        "always_larger": ("sum(gaps) == 0", "True"),
        "no_gaps": ("sum(gaps) == 0", "False"),
        "worst": ("to_left < to_right", "to_left > to_right"),
    },
    picture="gaps",
    arithmetic=_gap_table,
)


def _branches(case: Case) -> tuple[list[list[int]]]:
    def counts(value: float) -> list[int]:
        return case.counts(lambda row: row[0] == value)

    return ([counts(value) for value in sorted(set(case.column()))],)


def _gain_ratio(children: list[list[int]]) -> float:
    parent = reference.impurity(np.sum(children, axis=0).tolist(), "entropy")
    gain = parent - reference.child_impurity(children, "entropy")
    split_information = reference.impurity([sum(child) for child in children], "entropy")
    return gain / split_information if len(children) > 1 else 0.0


GAIN_RATIO = Exercise(
    "gain_ratio",
    starter="""def gain_ratio(children):
    sizes = [sum(child) for child in children]
    parent = [sum(counts) for counts in zip(*children)]
    return ...
""",
    solution="""def gain_ratio(children):
    sizes = [sum(child) for child in children]
    parent = [sum(counts) for counts in zip(*children)]
    if len(children) == 1:
        return 0.0
    after = sum(size * entropy(child) for size, child in zip(sizes, children))
    gain = entropy(parent) - after / sum(sizes)
    return gain / entropy(sizes)
""",
    arguments=_branches,
    expected=_gain_ratio,
    mistakes={
        "gain_alone": ("gain / entropy(sizes)", "gain"),
        "one_branch": ("len(children) == 1", "False"),
        "unweighted": ("after / sum(sizes)", "sum(map(entropy, children)) / len(children)"),
    },
    picture="ratios",
    arithmetic=lambda children: SplitInput(counts=children, criterion="entropy"),
)

TEST_ENTROPY = TestWriting(
    ENTROPY,
    starter="""import math


def test_entropy():
    assert math.isclose(entropy([7]), 0)
""",
    solution="""import math


def test_entropy():
    assert math.isclose(entropy([5, 5]), 1)
    assert math.isclose(entropy([7, 0]), 0)
    assert math.isclose(entropy([2, 2, 2, 2]), 2)
""",
)
