"""The exercises on whole trees.

A tree is its root node. Every node is a dict with its class "counts"; one that asks a question
also has a "column", a "threshold", and the nodes "left" and "right".
"""

from collections import Counter
from functools import lru_cache
from typing import Any

import numpy as np

from namulab.base.seeded import integers
from namulab.exercises import reference
from namulab.exercises.answers import AnyOf, least
from namulab.exercises.cuts import table_arithmetic
from namulab.exercises.exercise import Case, Exercise
from namulab.exercises.reference import Node
from namulab.tree import Tree, link_strengths, route

Table = tuple[tuple[float, ...], ...]


def _limits(case: Case) -> tuple[int | None, int]:
    """A `max_depth` and a `min_samples_split`."""
    return (None, 2, None, 1, 3, 0, 2)[case.seed % 7], (2, 2, 3, 2, 4)[case.seed % 5]


def _stops(y: list[int], depth: int, max_depth: int | None, min_samples_split: int) -> bool:
    is_deep = max_depth is not None and depth >= max_depth
    return len(set(y)) == 1 or is_deep or len(y) < min_samples_split


def _stopping_input(case: Case) -> tuple[Any, ...]:
    max_depth = _limits(case)[0]
    depth = min(case.seed % 3, 2 if max_depth is None else max_depth)
    return list(case.y), depth, max_depth, max(2, len(case.y) + (-1, 0, 1, 0)[case.seed // 2 % 4])


SHOULD_STOP = Exercise(
    "should_stop",
    starter="""def should_stop(y, depth, max_depth, min_samples_split):
    ...
    return False
""",
    solution="""def should_stop(y, depth, max_depth, min_samples_split):
    is_pure = len(set(y)) == 1
    is_deep = max_depth is not None and depth >= max_depth
    is_small = len(y) < min_samples_split
    return is_pure or is_deep or is_small
""",
    arguments=_stopping_input,
    expected=_stops,
    mistakes={
        "too_deep": ("depth >= max_depth", "depth > max_depth"),
        "rows_equal": ("len(y) < min", "len(y) <= min"),
        "splits_pure": ("is_pure or ", ""),
        "zero_depth": ("max_depth is not None", "bool(max_depth)"),
    },
    picture="tree",
)


@lru_cache(maxsize=4096)
def _trees(X: Table, y: tuple[int, ...], depth: int, max_depth: int | None, fewest: int) -> Any:
    """Every tree that CART may grow, by one choice or another among tied questions."""
    leaf = {"counts": np.bincount(y).tolist()}
    splits = None if _stops(list(y), depth, max_depth, fewest) else reference.best_splits(X, y)
    if splits is None:
        return leaf
    choices = []
    for column, threshold, _ in splits.choices:
        node = {**leaf, "column": column, "threshold": threshold}
        for side, is_left in (("left", True), ("right", False)):
            rows = [
                pair for pair in zip(X, y, strict=True) if (pair[0][column] <= threshold) == is_left
            ]
            node[side] = _trees(*zip(*rows, strict=True), depth + 1, max_depth, fewest)
        choices.append(node)
    return AnyOf(tuple(choices))


GROW = Exercise(
    "grow",
    starter="""def grow(X, y, depth=0, max_depth=None, min_samples_split=2):
    node = {"counts": class_counts(y)}
    ...
    return node
""",
    solution="""def grow(X, y, depth=0, max_depth=None, min_samples_split=2):
    node = {"counts": class_counts(y)}
    if should_stop(y, depth, max_depth, min_samples_split):
        return node
    split = best_split(X, y)
    if split is None:
        return node
    column, threshold, _ = split
    node["column"], node["threshold"] = column, threshold
    x = [row[column] for row in X]
    left = [i for i in range(len(x)) if x[i] <= threshold]
    right = [i for i in range(len(x)) if x[i] > threshold]
    for side, rows in [("left", left), ("right", right)]:
        node[side] = grow(
            [X[i] for i in rows],
            [y[i] for i in rows],
            depth + 1, max_depth, min_samples_split,
        )
    return node
""",
    arguments=lambda case: (list(map(list, case.X)), list(case.y), 0, *_limits(case)),
    expected=lambda X, y, *limits: _trees(tuple(map(tuple, X)), tuple(y), *limits),
    mistakes={
        "no_split": ("split is None", "False"),
        "swapped": ('("left", left), ("right", right)', '("left", right), ("right", left)'),
        "same_depth": ("depth + 1", "depth"),
        "limits_dropped": ("depth + 1, max_depth, min_samples_split", "depth + 1"),
    },
    picture="tree",
    arithmetic=table_arithmetic,
)


def _as_tree(root: Node) -> Tree:
    return reference.as_tree(root, len(root["counts"]), n_columns=2)


def _classes(root: Node, row: list[float]) -> AnyOf:
    tree = _as_tree(root)
    counts = tree.outcome[route(tree, np.array([row], float)).node[0]].tolist()
    return least([(-count, label) for label, count in enumerate(counts)])


def _tree_and_row(case: Case) -> tuple[Node, list[float]]:
    """Every other row lies exactly on the root's threshold."""
    tree, row = reference.nested(reference.grown(case.X, case.y, 3)), list(case.X[0])
    if "column" in tree and case.seed % 2:
        row[tree["column"]] = tree["threshold"]
    return tree, row


PREDICT = Exercise(
    "predict",
    starter="""def predict(tree, row):
    node = tree
    ...
    return 0
""",
    solution="""def predict(tree, row):
    node = tree
    while "column" in node:
        goes_left = row[node["column"]] <= node["threshold"]
        node = node["left"] if goes_left else node["right"]
    counts = list(node["counts"])
    return counts.index(max(counts))
""",
    arguments=_tree_and_row,
    expected=_classes,
    mistakes={
        "strictly_less": ("<=", "<"),
        "swapped": ("<=", ">"),
        "one_step": ("while", "if"),
        "count_not_class": ("counts.index(max(counts))", "max(counts)"),
    },
    picture="tree",
)


def weakest_links(tree: Tree) -> AnyOf:
    """Each (path, α) that ties for the least α."""
    alphas = link_strengths(tree).alpha_eff.tolist()
    asking = np.flatnonzero(~tree.is_leaf).tolist()
    return least([(alphas[node], (tree.path_to(node), alphas[node])) for node in asking])


def _tree_with_a_question(case: Case) -> tuple[Node] | None:
    tree = reference.nested(reference.grown(case.X, case.y, 3))
    return (tree,) if "column" in tree else None


WEAKEST_LINK = Exercise(
    "weakest_link",
    starter="""def weakest_link(tree):
    total = sum(tree["counts"])

    def risk(node):
        return ...

    def leaves(node):
        return ...

    ...
    return "", 0.0
""",
    solution="""def weakest_link(tree):
    total = sum(tree["counts"])

    def risk(node):
        return sum(node["counts"]) / total * gini(node["counts"])

    def leaves(node):
        if "column" not in node:
            return [node]
        return leaves(node["left"]) + leaves(node["right"])

    def links(node, path):
        if "column" in node:
            below = leaves(node)
            saved = risk(node) - sum(map(risk, below))
            yield path, saved / (len(below) - 1)
            yield from links(node["left"], path + "L")
            yield from links(node["right"], path + "R")

    return min(links(tree, ""), key=lambda link: link[1])
""",
    arguments=_tree_with_a_question,
    expected=lambda root: weakest_links(_as_tree(root)),
    mistakes={
        "all_leaves": ("(len(below) - 1)", "len(below)"),
        "unweighted_risk": ('sum(node["counts"]) / total * ', ""),
        "children_only": ("below = leaves(node)", 'below = [node["left"], node["right"]]'),
        "strongest": ("min(", "max("),
    },
    picture="tree",
)


def _bagged_trees_and_row(case: Case) -> tuple[list[Node], list[float]]:
    """Stumps on resampled rows, but for any whose own answer to the row is a tie."""
    rows, row, trees = len(case.y), list(case.X[0]), []
    for turn in range(min(rows, 5)):
        drawn = integers(rows, rows, case.seed, f"exercise resample {turn}").tolist()
        X, y = tuple(case.X[at] for at in drawn), tuple(case.y[at] for at in drawn)
        trees.append(reference.nested(reference.grown(X, y, 1)))
    return [tree for tree in trees if len(_classes(tree, row).choices) == 1] or [
        {"counts": [1, 0]}
    ], row


def _most_voted(trees: list[Node], row: list[float]) -> AnyOf:
    votes = Counter(_classes(tree, row).choices[0] for tree in trees)
    return least([(-count, label) for label, count in sorted(votes.items())])


VOTE = Exercise(
    "vote",
    starter="""def vote(trees, row):
    votes = ...
    return 0
""",
    solution="""def vote(trees, row):
    votes = [predict(tree, row) for tree in trees]
    return max(votes, key=votes.count)
""",
    arguments=_bagged_trees_and_row,
    expected=_most_voted,
    mistakes={
        "first_tree": ("in trees", "in trees[:1]"),
        "mean_class": ("max(votes, key=votes.count)", "sum(votes) / len(votes)"),
        "highest_class": (", key=votes.count", ""),
    },
    picture="votes",
)
