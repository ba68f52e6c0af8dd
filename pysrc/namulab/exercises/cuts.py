"""The exercises on finding a node's best question."""

from typing import Any

from namulab.exercises import reference
from namulab.exercises.answers import AnyOf, least
from namulab.exercises.exercise import Exercise, SplitInput, TestWriting

THRESHOLDS = Exercise(
    "thresholds",
    starter="""def thresholds(x):
    values = ...
    return []
""",
    solution="""def thresholds(x):
    values = sorted(set(x))
    return [(a + b) / 2 for a, b in zip(values, values[1:])]
""",
    arguments=lambda case: (case.column(),),
    expected=lambda x: [cut for cut, _ in reference.cuts(tuple(x), (0,) * len(x))],
    mistakes={
        "inside_equal": ("set(x)", "x"),
        "unsorted": ("sorted(set(x))", "list(dict.fromkeys(x))"),
        "not_midway": ("(a + b) / 2", "a"),
        "changed_input": ("    values =", "    x.sort()\n    values ="),
    },
    picture="strip",
    arithmetic=lambda x: SplitInput(x=x, labels=[row % 2 for row in range(len(x))]),
)


def _best_cuts(x: list[float], y: list[int]) -> AnyOf | None:
    found = reference.cuts(tuple(x), tuple(y))
    return least([(score, (threshold, score)) for threshold, score in found]) if found else None


BEST_CUT = Exercise(
    "best_cut",
    starter="""def best_cut(x, y):
    rows = sorted(zip(x, y))
    right = class_counts(y)
    left = [0] * len(right)
    best = None
    for (value, label), (following, _) in zip(rows, rows[1:]):
        ...
    return best
""",
    solution="""def best_cut(x, y):
    rows = sorted(zip(x, y))
    right = class_counts(y)
    left = [0] * len(right)
    best = None
    for (value, label), (following, _) in zip(rows, rows[1:]):
        left[label] += 1
        right[label] -= 1
        if value < following:
            impurity = child_impurity(left, right)
            if best is None or impurity < best[1]:
                best = (value + following) / 2, impurity
    return best
""",
    arguments=lambda case: (case.column(), list(case.y)),
    expected=_best_cuts,
    mistakes={
        "inside_equal": ("value < following", "True"),
        "worst": ("impurity < best[1]", "impurity > best[1]"),
        "not_midway": ("(value + following) / 2", "value"),
        "right_kept": ("        right[label] -= 1\n", ""),
    },
    picture="strip",
    arithmetic=lambda x, y: SplitInput(x=x, labels=y),
)


def table_arithmetic(X: list[list[float]], y: list[int], *settings: Any) -> SplitInput:
    header = [f"x{column}" for column in range(len(X[0]))]
    rows = [[*map(str, row), f"c{label}"] for row, label in zip(X, y, strict=True)]
    return SplitInput(table="\n".join(map(",".join, [[*header, "y"], *rows])))


BEST_SPLIT = Exercise(
    "best_split",
    starter="""def best_split(X, y):
    best = None
    for column in range(len(X[0])):
        x = [row[column] for row in X]
        ...
    return best
""",
    solution="""def best_split(X, y):
    best = None
    for column in range(len(X[0])):
        x = [row[column] for row in X]
        cut = best_cut(x, y)
        if cut is None:
            continue
        threshold, impurity = cut
        if best is None or impurity < best[2]:
            best = column, threshold, impurity
    return best
""",
    arguments=lambda case: (list(map(list, case.X)), list(case.y)),
    expected=reference.best_splits,
    mistakes={
        "constant_column": ("cut is None", "False"),
        "worst": ("impurity < best[2]", "impurity > best[2]"),
        "first_column": (" or impurity < best[2]", ""),
    },
    picture="tree",
    arithmetic=table_arithmetic,
)

TEST_THRESHOLDS = TestWriting(
    THRESHOLDS,
    starter="""def test_thresholds():
    assert len(thresholds([1, 2, 3])) == 2
""",
    solution="""def test_thresholds():
    x = [4, 1, 2, 2]
    assert list(thresholds(x)) == [1.5, 3]
    assert x == [4, 1, 2, 2]
""",
)
