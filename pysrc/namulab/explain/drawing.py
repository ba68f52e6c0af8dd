"""A tree as drawable data. Only unfolded nodes are described, so any size opens at once."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints
from namulab.data.schema import Schema, Target
from namulab.explain.node_chart import NodeChart, leaf_chart, question_chart
from namulab.explain.unfolding import BRANCHES_AT_FIRST, heaviest_children, last_level_shown
from namulab.nodes.paths import turn_of
from namulab.nodes.routing import Routes
from namulab.nodes.splits import SHARED, GapReason
from namulab.rules import Condition, RuleWriter
from namulab.tree import Dataset, Tree, first_greatest, route

BUNDLE = "*"
"""Ends the path of a bundle: the lighter branches of a question that has too many to draw."""

_MORE_BRANCHES = 24
_MOST_CHARTED_BRANCHES = 12


@dataclass(frozen=True)
class HeldOut:
    """The held-out rows that pass through a node, and how the whole tree does on them."""

    rows: float
    counts: Floats
    correct: float | None
    mean_error: float | None
    """Weighted, as all scores are. NaN if the rows weigh nothing."""


@dataclass(frozen=True)
class DrawnQuestion:
    """A node's question. `gaps_left` is the side that gaps took in training, if they shared one."""

    name: str
    thresholds: list[str]
    branches: int
    gaps: int
    gaps_left: bool | None
    picked: bool
    child_means: Floats


@dataclass(frozen=True)
class DrawnNode:
    id: int
    parent: int
    path: str
    depth: int
    rows: float
    """Where rows are shared among branches, their weight."""
    outcome: Floats
    proportions: Floats
    prediction: float
    impurity: float
    is_leaf: bool
    folded: bool
    leaves: int
    branch: Condition | None
    question: DrawnQuestion | None
    chart: NodeChart | None
    held_out: HeldOut | None
    bundled: int = 0
    """For a bundle, how many branches it stands for. Its `id` is that of the first."""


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


class RoutedRows(NamedTuple):
    """Rows, with where each one ends."""

    data: Dataset
    routes: Routes


def routed(tree: Tree, data: Dataset | RoutedRows, *, training: bool) -> RoutedRows:
    if isinstance(data, RoutedRows):
        return data
    if training and data.weights is not None and not data.weights.all():
        data = data.take(data.weights > 0)
    return RoutedRows(data, route(tree, data.X, training=training))


def draw_tree(
    tree: Tree,
    schema: Schema,
    data: Dataset | RoutedRows | None = None,
    *,
    held_out: Dataset | RoutedRows | None = None,
    folds: Mapping[str, bool] | None = None,
    reveal: str = "",
    top: str = "",
    max_nodes: int | None = 31,
    max_levels: int | None = None,
    bundles: bool = True,
    writer: RuleWriter | None = None,
) -> Drawing:
    """Describe the subtree at the path `top`; the training rows `data` add the charts.

    Whole levels are unfolded while they fit `max_nodes` and `max_levels`. The way to the path
    `reveal` is unfolded too, and `folds` (path: whether it is folded) overrides both.
    With `bundles`, only the heaviest of very many branches are drawn; unfolding brings more.
    """
    train = None if data is None else routed(tree, data, training=True)
    checked = None if held_out is None else routed(tree, held_out, training=False)
    writer = writer or RuleWriter(schema, train.data.X if train else None)
    describe, folds = _Describer(tree, schema, writer, train, checked), folds or {}
    first = tree.node_at(top)
    first, top = (0, "") if first is None else (first, top)
    last_level = last_level_shown(tree, first, max_nodes, max_levels)

    nodes = []
    waiting = [describe.node(first, top, None)]
    while waiting:
        drawn = waiting.pop()
        node, path = drawn.id, drawn.path
        on_the_way = len(reveal) > len(path) and reveal.startswith(path)
        is_shut = folds.get(path, len(path) >= last_level and not on_the_way)
        if drawn.question and not is_shut:
            drawn = replace(drawn, folded=False)
            bundle, most = path + BUNDLE, BRANCHES_AT_FIRST if bundles else tree.node_count
            while folds.get(bundle) is False:
                bundle, most = bundle + BUNDLE, most + _MORE_BRANCHES
            kept = tree.node_at(reveal[: len(path) + 1]) if on_the_way else None
            shown, rest = heaviest_children(tree, node, most, kept)
            if rest:
                waiting.append(describe.bundle(rest, bundle))
            answers = describe.branches(node)
            for child, branch in zip(shown[::-1], tree.branch[shown[::-1]].tolist(), strict=True):
                waiting.append(describe.node(child, path + turn_of(branch), answers[branch]))
        nodes.append(drawn)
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


class _Describer:
    """Describes one tree's nodes, each question as folded."""

    def __init__(
        self,
        tree: Tree,
        schema: Schema,
        writer: RuleWriter,
        train: RoutedRows | None,
        held_out: RoutedRows | None,
    ) -> None:
        self._tree, self._features, self._writer = tree, schema.features, writer
        self._train, self._held_out = train, held_out
        self._rows = tree.rows_shown
        self._leaves_before = np.append(0, tree.is_leaf.cumsum())

    def node(self, node: int, path: str, branch: Condition | None) -> DrawnNode:
        tree, is_leaf = self._tree, bool(self._tree.is_leaf[node])
        return DrawnNode(
            id=node,
            parent=int(tree.parent[node]),
            path=path,
            depth=len(path),
            rows=float(self._rows[node]),
            outcome=tree.outcome[node],
            proportions=tree.answers[node] if tree.n_classes else np.empty(0),
            prediction=tree.prediction[node].item(),
            impurity=float(tree.impurity[node]),
            is_leaf=is_leaf,
            folded=not is_leaf,
            leaves=self._leaves([node]),
            branch=branch,
            question=None if is_leaf else self._asked(node),
            chart=self._chart(node, self._train) if self._train else None,
            held_out=self._scored(node, self._held_out) if self._held_out else None,
        )

    def bundle(self, nodes: list[int], path: str) -> DrawnNode:
        tree = self._tree
        weights, parent = tree.weighted_n_node_samples[nodes], int(tree.parent[nodes[0]])
        shares = weights if weights.any() else None
        answer = np.average(tree.answers[nodes], 0, shares)
        return DrawnNode(
            id=nodes[0],
            parent=parent,
            path=path,
            depth=int(tree.depth[parent]) + 1,
            rows=round(float(self._rows[nodes].sum()), 2),
            outcome=tree.outcome[nodes].sum(axis=0) if tree.n_classes else answer,
            proportions=answer if tree.n_classes else np.empty(0),
            prediction=(first_greatest(answer[None]) if tree.n_classes else answer).item(),
            impurity=float(np.average(tree.impurity[nodes], weights=shares)),
            is_leaf=False,
            folded=True,
            leaves=self._leaves(nodes),
            branch=None,
            question=None,
            chart=None,
            held_out=None,
            bundled=len(nodes),
        )

    def branches(self, node: int) -> list[Condition]:
        """The way that a gap would go is marked only if the column has any."""
        answers = self._writer.branches(self._tree, node)
        if self._has_gaps(int(self._tree.feature[node])):
            return list(answers)
        return [replace(answer, gaps=answer.gaps and answer.gaps_seen) for answer in answers]

    def _has_gaps(self, feature: int) -> bool:
        if not self._train:
            return bool(self._tree.n_missing[self._tree.feature == feature].any())
        parts = (rows.data.X[:, feature] for rows in (self._train, self._held_out) if rows)
        return any(np.isnan(x).any() for x in parts)

    def _leaves(self, nodes: list[int]) -> int:
        before = self._leaves_before
        return int((before[self._tree.subtree_end[nodes]] - before[nodes]).sum())

    def _asked(self, node: int) -> DrawnQuestion:
        tree, question = self._tree, self._tree.question(node)
        cuts = filter(math.isfinite, (question.threshold, *question.later_thresholds))
        gap_branch = tree.splits.gap_branch[node]
        has_side = gap_branch != SHARED and tree.splits.gap_reason[node] != GapReason.HEAVIER_SIDE
        return DrawnQuestion(
            name=self._features[question.feature].name,
            thresholds=[self._writer.threshold(question.feature, cut) for cut in cuts],
            branches=int(tree.n_children[node]),
            gaps=int(tree.n_missing[node]),
            gaps_left=bool(gap_branch == 0) if has_side else None,
            picked=bool(tree.picked[node]),
            child_means=np.empty(0) if tree.n_classes else tree.prediction[tree.children(node)],
        )

    def _chart(self, node: int, train: RoutedRows) -> NodeChart | None:
        tree = self._tree
        is_bare = tree.is_leaf[node] and (tree.n_classes or not tree.n_node_samples[node])
        if is_bare or tree.n_children[node] > _MOST_CHARTED_BRANCHES:
            return None
        rows, shares = train.routes.through(tree, node)
        y = train.data.y[rows]
        if tree.is_leaf[node]:
            return leaf_chart(y.astype(float))
        question = tree.question(node)
        x, feature = train.data.X[rows, question.feature], self._features[question.feature]
        return question_chart(x, y, shares, question, feature, tree.n_classes)

    @cached_property
    def _predicted(self) -> Floats:
        return self._held_out.routes.predictions(self._tree) if self._held_out else np.empty(0)

    def _scored(self, node: int, held_out: RoutedRows) -> HeldOut:
        rows, shares = held_out.routes.through(self._tree, node)
        y, predicted = held_out.data.y[rows], self._predicted[rows]
        count = round(float(shares.sum()), 2)
        if self._tree.n_classes:
            counts = np.bincount(y.astype(np.intp), shares, self._tree.n_classes)
            correct = round(float(shares[y == predicted].sum()), 2)
            return HeldOut(count, counts.astype(np.float64), correct, None)
        weights = shares if held_out.data.weights is None else shares * held_out.data.weights[rows]
        error = np.average(np.abs(y - predicted), weights=weights) if weights.any() else math.nan
        return HeldOut(count, np.empty(0), None, float(error))
