"""A tree as drawable data. Only unfolded nodes are described, so any size opens at once."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints
from namulab.data.schema import Schema, Target
from namulab.explain.node_chart import NodeChart, leaf_chart, question_chart
from namulab.rules import Condition, RuleWriter
from namulab.study.metrics import score, targets_of
from namulab.tree import Dataset, Tree, route, rows_at


@dataclass(frozen=True)
class HeldOut:
    """The held-out rows that pass through a node, and how the whole tree does on them."""

    rows: int
    counts: Ints
    correct: int | None
    mean_error: float | None
    """Weighted, as all scores are. NaN if the rows weigh nothing."""


@dataclass(frozen=True)
class Asked:
    """A node's question. `gaps_left` is the side that gaps took in training, if they shared one."""

    name: str
    threshold: str | None
    gaps: int
    gaps_left: bool | None
    picked: bool
    child_means: tuple[float, float] | None


@dataclass(frozen=True)
class DrawnNode:
    id: int
    parent: int
    path: str
    depth: int
    rows: int
    outcome: Floats
    proportions: Floats
    prediction: float
    impurity: float
    is_leaf: bool
    folded: bool
    leaves: int
    branch: Condition | None
    question: Asked | None
    chart: NodeChart | None
    held_out: HeldOut | None


@dataclass(frozen=True)
class Drawing:
    nodes: list[DrawnNode]
    """In preorder."""
    target: Target
    criterion: str
    n_leaves: int
    max_depth: int
    target_range: tuple[float, float] | None
    """For regression, the one vertical scale of every node's chart."""
    mean_range: tuple[float, float] | None
    """For regression, the least and greatest mean of any node."""


class Placed(NamedTuple):
    """Rows, with the node at which each one ends."""

    data: Dataset
    ends: Ints


def place(tree: Tree, data: Dataset | Placed, *, training: bool) -> Placed:
    if isinstance(data, Placed):
        return data
    if training and data.weights is not None and not data.weights.all():
        data = data.take(data.weights > 0)
    return Placed(data, route(tree, data.X, training=training).node)


def draw_tree(
    tree: Tree,
    schema: Schema,
    data: Dataset | Placed | None = None,
    *,
    held_out: Dataset | Placed | None = None,
    folds: Mapping[str, bool] | None = None,
    reveal: str = "",
    top: str = "",
    max_nodes: int | None = 31,
    max_levels: int | None = None,
    writer: RuleWriter | None = None,
) -> Drawing:
    """Describe the subtree at the path `top`; the training rows `data` add the charts.

    Whole levels are unfolded while they fit `max_nodes` and `max_levels`. The way to the path
    `reveal` is unfolded too, and `folds` (path: whether it is folded) overrides both.
    """
    train = None if data is None else place(tree, data, training=True)
    checked = None if held_out is None else place(tree, held_out, training=False)
    writer = writer or RuleWriter(schema, train.data.X if train else None)
    first = tree.node_at(top)
    first, top = (0, "") if first is None else (first, top)
    last_level = _last_level(tree, first, max_nodes, max_levels)

    @cache
    def has_gaps(feature: int) -> bool:
        """Only then is it worth marking the way that a gap would go."""
        parts = [part.data.X[:, feature] for part in (train, checked) if part]
        return any(np.isnan(x).any() for x in parts) if train else bool(tree.n_missing.any())

    nodes = []
    waiting: list[tuple[int, str, Condition | None]] = [(first, top, None)]
    while waiting:
        node, path, branch = waiting.pop()
        is_leaf = bool(tree.is_leaf[node])
        on_the_way = len(reveal) > len(path) and reveal.startswith(path)
        folded = not is_leaf and (folds or {}).get(path, len(path) >= last_level and not on_the_way)
        if not is_leaf and not folded:
            left, right = writer.branches(tree, node)
            if not has_gaps(int(tree.feature[node])):
                left, right = (
                    replace(side, gaps=side.gaps and side.gaps_seen) for side in (left, right)
                )
            waiting.append((int(tree.children_right[node]), path + "R", right))
            waiting.append((int(tree.children_left[node]), path + "L", left))
        nodes.append(
            DrawnNode(
                id=node,
                parent=int(tree.parent[node]),
                path=path,
                depth=len(path),
                rows=int(tree.n_node_samples[node]),
                outcome=tree.outcome[node],
                proportions=tree.proportions[node] if tree.n_classes else np.empty(0),
                prediction=tree.prediction[node].item(),
                impurity=float(tree.impurity[node]),
                is_leaf=is_leaf,
                folded=folded,
                leaves=(int(tree.subtree_end[node]) - node + 2) // 2,
                branch=branch,
                question=None if is_leaf else _asked(tree, schema, node, writer),
                chart=_chart(tree, schema, node, train) if train else None,
                held_out=_held_out(tree, node, checked) if checked else None,
            )
        )
    return Drawing(
        nodes,
        schema.target,
        tree.criterion,
        tree.n_leaves,
        tree.max_depth,
        target_range=_extent(train.data.y) if train and not tree.n_classes else None,
        mean_range=None if tree.n_classes else _extent(tree.prediction),
    )


def _extent(values: Floats | Ints) -> tuple[float, float]:
    return float(values.min()), float(values.max())


def _last_level(tree: Tree, first: int, max_nodes: int | None, max_levels: int | None) -> int:
    """The depth of the deepest level that is shown unasked."""
    start = int(tree.depth[first])
    totals = np.bincount(tree.depth[first : tree.subtree_end[first]] - start).cumsum()
    levels = len(totals) if max_nodes is None else int((totals <= max_nodes).sum())
    return start + min(levels, max_levels or levels) - 1


def _asked(tree: Tree, schema: Schema, node: int, writer: RuleWriter) -> Asked:
    feature, threshold = int(tree.feature[node]), float(tree.threshold[node])
    left, right = tree.prediction[[tree.children_left[node], tree.children_right[node]]]
    return Asked(
        name=schema.features[feature].name,
        threshold=writer.threshold(feature, threshold) if math.isfinite(threshold) else None,
        gaps=int(tree.n_missing[node]),
        gaps_left=None if tree.policy == "surrogate" else bool(tree.missing_go_to_left[node]),
        picked=bool(tree.picked[node]),
        child_means=None if tree.n_classes else (float(left), float(right)),
    )


def _chart(tree: Tree, schema: Schema, node: int, train: Placed) -> NodeChart | None:
    if tree.is_leaf[node] and tree.n_classes:
        return None
    rows = rows_at(tree, train.ends, node)
    y = train.data.y[rows]
    if tree.is_leaf[node]:
        return leaf_chart(y.astype(float))
    question = tree.question(node)
    x = train.data.X[rows, question.feature]
    return question_chart(x, y, question, schema.features[question.feature], tree.n_classes)


def _held_out(tree: Tree, node: int, checked: Placed) -> HeldOut:
    rows = rows_at(tree, checked.ends, node)
    y, predicted = checked.data.y[rows], tree.prediction[checked.ends[rows]]
    if tree.n_classes:
        counts = np.bincount(y.astype(np.intp), minlength=tree.n_classes)
        return HeldOut(len(rows), counts, int((y == predicted).sum()), None)
    error = score("mae", tree, checked.ends[rows], targets_of(checked.data, rows))
    return HeldOut(len(rows), np.empty(0, np.intp), None, error)
