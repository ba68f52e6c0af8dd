"""What a learner's functions draw, beside what the engine does."""

from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple, TypedDict

import numpy as np

from namulab.data.schema import Feature, Label, Schema, Target
from namulab.data.typed.rows import read_lists
from namulab.exercises import reference
from namulab.exercises.answers import TOLERANCE, first, plain
from namulab.exercises.running import Function
from namulab.exercises.trees import weakest_links
from namulab.explain.cuts import StripCuts, lay_out_cuts
from namulab.explain.drawing import Drawing, draw_tree
from namulab.rules import RuleWriter
from namulab.tree import LeafReason, Tree, route

# One value is repeated, and the best cut is not the one that unweighted children would choose.
_X = [1, 2, 3, 3, 5, 6, 8, 9, 10, 12]
_LABELS = [0, 1, 0, 0, 0, 1, 1, 0, 1, 1]
_NUMBERS = [2, 3, 2, 4, 3, 8, 9, 7, 12, 11]


class StripPicture(NamedTuple):
    """`cut` is the best one by the gains shown, or the one that the learner's function chose."""

    cuts: StripCuts
    criterion: str
    cut: int | None


@cache
def engine_strip(name: str) -> StripPicture:
    is_regression = name == "regression_leaf"
    y, x = (" ".join(map(str, each)) for each in (_NUMBERS if is_regression else _LABELS, _X))
    node = read_lists(y, x, "", is_regression)
    cuts = lay_out_cuts(node.data, node.schema)
    criterion = "squared_error" if is_regression else "entropy" if name == "entropy" else "gini"
    return StripPicture(cuts, criterion, cuts.scores[criterion].best[0])


def own_strip(name: str, function: Function) -> StripPicture:
    cuts, criterion, _ = engine_strip(name)
    places = [threshold for threshold, _ in reference.cuts(tuple(_X), tuple(_LABELS))]
    if name == "best_cut":
        return StripPicture(cuts, criterion, places.index(function([*_X], [*_LABELS])[0]))
    if name == "thresholds":
        own, (order,) = plain(function([*_X])), cuts.orders
        kept = np.array([place in own for place in places])
        order = order._replace(candidates=order.candidates[kept], rows=order.rows[kept])
        return StripPicture(replace(cuts, orders=[order]), criterion, None)
    y = _NUMBERS if name == "regression_leaf" else _LABELS
    gains = np.array(
        [_gain(name, function, y, sum(x <= place for x in _X)) for place in places], float
    )
    if not np.isfinite(gains).all():
        raise ValueError("a gain is not a number")
    best = np.flatnonzero(gains >= gains.max() - TOLERANCE).tolist()
    scores = cuts.scores[criterion]._replace(gain=gains, best=best)
    return StripPicture(replace(cuts, scores={criterion: scores}), criterion, best[0])


def _gain(name: str, function: Function, y: list[int], n_left: int) -> Any:
    def counts(labels: list[int]) -> list[int]:
        return [labels.count(0), labels.count(1)]

    def impurity(part: list[int]) -> Any:
        return function(part)[1] if name == "regression_leaf" else function(counts(part))

    left, right = y[:n_left], y[n_left:]
    if name == "child_impurity":
        return reference.impurity(counts(y)) - function(counts(left), counts(right))
    return impurity([*y]) - (len(left) * impurity(left) + len(right) * impurity(right)) / len(y)


class Rows(TypedDict):
    """Numeric columns without gaps, and each row's class by its place in `classes`."""

    X: list[list[float]]
    y: list[int]
    names: list[str]
    target: str
    classes: list[Label]


class TreePicture(NamedTuple):
    """`correct` counts the rows that the tree predicts rightly."""

    drawing: Drawing
    correct: int
    rows: int


def _tree_picture(tree: Tree, rows: Rows, predicted: Any = None) -> TreePicture:
    X = np.array(rows["X"], float)
    features = tuple(Feature(name) for name in rows["names"])
    schema = Schema(features, Target(rows["target"], tuple(rows["classes"])))
    predicted = tree.prediction[route(tree, X).node] if predicted is None else predicted
    correct = sum(bool(a == b) for a, b in zip(predicted, rows["y"], strict=True))
    return TreePicture(draw_tree(tree, schema, writer=RuleWriter(schema, X)), correct, len(X))


def _grown(rows: Rows, depth: int) -> Tree:
    return reference.grown(tuple(map(tuple, rows["X"])), tuple(rows["y"]), depth)


def _cut_back(tree: Tree, path: str) -> Tree:
    node = tree.node_at(path)
    if node is None or path.strip("LR"):
        raise ValueError(f"the tree has no node at {path!r}")
    return tree.collapsed(np.arange(tree.node_count) == node, LeafReason.PRUNED)


def engine_tree(name: str, rows: Rows, depth: int) -> TreePicture:
    tree = _grown(rows, depth)
    if name == "weakest_link" and tree.n_leaves > 1:
        tree = _cut_back(tree, first(weakest_links(tree))[0])
    return _tree_picture(tree, rows)


def own_tree(name: str, function: Function, grow: Function, rows: Rows, depth: int) -> TreePicture:
    X, y = list(map(list, rows["X"])), [*rows["y"]]
    root = plain(grow(X, y, 0, depth, 2))
    tree = reference.as_tree(root, len(rows["classes"]), len(rows["names"]))
    if name == "weakest_link" and tree.n_leaves > 1:
        return _tree_picture(_cut_back(tree, function(root)[0]), rows)
    predicted = [function(root, row) for row in X] if name == "predict" else None
    return _tree_picture(tree, rows, predicted)
