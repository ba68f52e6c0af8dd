"""The engine's answers, in the lists and dicts that the exercises use."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from namulab.exercises.answers import AnyOf, least
from namulab.explain.candidate_table import candidate_table
from namulab.nodes.questions import UNASKED, Question, Questions
from namulab.nodes.splits import Splits
from namulab.nodes.tree import subtree_ends
from namulab.tree import Dataset, LeafReason, Settings, Tree, fit_tree, node_impurity

Node = dict[str, Any]
Rows = Sequence[Sequence[float]]


def impurity(counts: Sequence[int], criterion: str = "gini") -> float:
    return float(node_impurity(np.array(counts, float), criterion))


def child_impurity(children: Sequence[Sequence[int]], criterion: str = "gini") -> float:
    losses = sum(sum(child) * impurity(child, criterion) for child in children)
    return losses / sum(map(sum, children))


def dataset(X: Rows, y: Sequence[int]) -> Dataset:
    return Dataset(np.array(X, float), np.array(y), max(y) + 1)


@lru_cache(maxsize=4096)
def cuts(x: tuple[float, ...], y: tuple[int, ...]) -> list[tuple[float, float]]:
    """Each threshold of one column, with the weighted Gini impurity of its children."""
    if len(set(x)) < 2:
        return []
    table = candidate_table(dataset([[value] for value in x], y), 0, Settings())
    return sorted(zip(table.threshold.tolist(), table.child_impurity.tolist(), strict=True))


def best_splits(X: Rows, y: Sequence[int]) -> AnyOf | None:
    """Each (column, threshold, child impurity) that ties for the best."""
    scored = [
        (score, (column, threshold, score))
        for column, x in enumerate(zip(*X, strict=True))
        for threshold, score in cuts(x, tuple(y))
    ]
    return least(scored) if scored else None


@lru_cache(maxsize=512)
def grown(X: tuple[tuple[float, ...], ...], y: tuple[int, ...], max_depth: int | None) -> Tree:
    return fit_tree(dataset(X, y), Settings(max_depth=max_depth))


def nested(tree: Tree, node: int = 0) -> Node:
    """A small two-way tree as dicts inside dicts."""
    found: Node = {"counts": tree.outcome[node].astype(int).tolist()}
    if not tree.is_leaf[node]:
        left, right = (nested(tree, child) for child in tree.children(node))
        column, threshold = int(tree.feature[node]), float(tree.threshold[node])
        found |= {"column": column, "threshold": threshold, "left": left, "right": right}
    return found


def as_tree(root: Node, n_classes: int, n_columns: int) -> Tree:
    """The engine's form of a tree in dicts. Raises if a node lacks a part or has a wrong one."""
    nodes, waiting = [], [root]
    while waiting:
        nodes.append(node := waiting.pop())
        if "column" in node:
            waiting += node["right"], node["left"]
    counts = np.array([[*node["counts"], *[0] * n_classes][:n_classes] for node in nodes], float)
    questions = [
        Question(range(n_columns).index(node["column"]), float(node["threshold"]))
        if "column" in node
        else Question(UNASKED, UNASKED)
        for node in nodes
    ]
    if not (counts >= 0).all() or not counts.any(axis=1).all():
        raise ValueError("a node has no rows")
    asks, zeros = np.array(["column" in node for node in nodes]), np.zeros(len(nodes), np.intp)
    return Tree(
        subtree_end=subtree_ends((2 * asks).tolist()),
        n_node_samples=counts.sum(axis=1).astype(np.intp),
        weighted_n_node_samples=counts.sum(axis=1),
        outcome=counts,
        impurity=np.array([impurity(each) for each in counts]),
        leaf_reason=np.where(asks, LeafReason.NONE, LeafReason.NO_CANDIDATE),
        picked=zeros.astype(bool),
        n_missing=zeros,
        splits=Splits(Questions.of(questions), zeros, zeros, zeros),
        criterion="gini",
        policy="learned",
        n_classes=n_classes,
        n_levels=(0,) * n_columns,
        fill_values=None,
    )
