"""How ID3, C4.5 and CHAID score every column of a node, from the code that grows them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, cast

import numpy as np

from namulab.base.arrays import Floats, Ints
from namulab.explain.chaid_working import TestedColumn, tested_columns
from namulab.nodes.criteria import node_impurity
from namulab.nodes.samples import Layer, Samples
from namulab.tree import Dataset, Question, Tree, route
from namulab.tree.c45 import C45, Ratios, passes_average
from namulab.tree.chaid import CHAID
from namulab.tree.id3 import ID3, Gains
from namulab.tree.many_way import ManyWayMethod, ManyWaySettings
from namulab.tree.training import training_rows

Standing = Literal["best", "beaten", "below_average", "no_gain", "too_light", "one_value"]


class Branch(NamedTuple):
    """`counts` is the weight of each class."""

    counts: list[float]
    weight: float
    impurity: float


class GainColumn(NamedTuple):
    """One column's question, which is None if it has none, and its score.

    `branches` are those of the question, on the rows that have the column; `gaps` are the others.
    The `scored` rows are all of them if gaps get a branch, and else only those that have it.

        gain = scored_share × (scored.impurity − child_impurity) − penalty

    C4.5's `penalty` is log₂(`n_cuts`) over the node's weight, where each side of an allowed cut
    weighs `least_side` or more. A column `in_average` counts towards C4.5's average gain.
    """

    feature: int
    standing: Standing
    question: Question | None
    branches: list[Branch]
    gaps: Branch | None
    scored: Branch
    scored_share: float
    child_impurity: float
    n_cuts: int
    least_side: float | None
    penalty: float
    gain: float
    split_information: float
    gain_ratio: float
    in_average: bool


@dataclass(frozen=True)
class GainWorking:
    """`best` is the column that the method would ask on these rows, if any.

    The tree may differ: by a pick, a limit or pruning, or where C4.5 raised a branch.
    """

    path: str
    node: Branch
    criterion: str
    by_ratio: bool
    columns: list[GainColumn]
    average_gain: float | None
    best: int | None
    form: Literal["gain"] = field(default="gain", init=False)


@dataclass(frozen=True)
class TestWorking:
    """`best` is the column of least adjusted p, if that is at most `alpha_split`."""

    path: str
    weight: float
    columns: list[TestedColumn]
    alpha_merge: float
    alpha_split: float
    best: int | None
    form: Literal["test"] = field(default="test", init=False)


Working = GainWorking | TestWorking


def work_nodes(
    data: Dataset, settings: ManyWaySettings, tree: Tree, nodes: list[int]
) -> Iterator[Working]:
    """The working at each of the nodes that any row reaches. `data` is what `tree` was grown on."""
    data = training_rows(data, settings)
    method, routes = settings.method(data), route(tree, data.X, training=True)
    for node in nodes:
        rows, shares = routes.through(tree, node)
        if len(rows):
            weights = shares if data.weights is None else shares * data.weights[rows]
            own = Dataset(data.X[rows], data.y[rows], data.n_classes, data.n_levels, weights)
            yield replace(_work(method, own), path=tree.path_to(node))


def work_root(data: Dataset, settings: ManyWaySettings, node: Dataset | None = None) -> Working:
    """The working for all the rows, or for those of one `node`, without growing a tree."""
    data = training_rows(data, settings)
    return _work(settings.method(data), node or data)


def _work(method: ManyWayMethod, rows: Dataset) -> Working:
    assert isinstance(method, ID3 | C45 | CHAID)
    layer = method.criterion.roots(Samples.of_one_node(rows.y, rows.weights), rows.n_classes)
    if isinstance(method, CHAID):
        columns, best = tested_columns(method, rows, layer)
        alphas = method.settings.alpha_merge, method.settings.alpha_split
        return TestWorking("", float(layer.weight[0]), columns, *alphas, best)
    return _gain_working(method, rows, layer)


def _gain_working(method: ID3 | C45, rows: Dataset, layer: Layer) -> GainWorking:
    scores = method.score(method.search(rows), layer)
    average = float(scores.average[0]) if isinstance(scores, Ratios) else math.nan
    return GainWorking(
        "",
        _branch(layer.outcome[0], method.criterion.name),
        method.criterion.name,
        isinstance(method, C45) or method.settings.criterion == "gain_ratio",
        [_gain_column(method, scores, rows, feature) for feature in range(rows.X.shape[1])],
        None if math.isnan(average) else average,
        None if scores.best[0] < 0 else int(scores.best[0]),
    )


def _branch(counts: Floats, criterion: str) -> Branch:
    return Branch(counts.tolist(), float(counts.sum()), float(node_impurity(counts, criterion)))


def _gain_column(
    method: ID3 | C45, scores: Gains | Ratios, rows: Dataset, feature: int
) -> GainColumn:
    at, criterion, values = (0, feature), method.criterion.name, rows.X[:, feature]
    question, n_branches = None, 1
    branch: Ints = np.zeros(len(values), np.intp)
    if scores.can_ask[at]:
        asked = cast(ManyWayMethod, method).ask(scores, np.zeros(1, np.intp), np.array([feature]))
        question, branch = asked.questions.at(0), asked.questions.answer(values, branch)[0]
        n_branches = 1 if question.threshold == math.inf else int(asked.n_branches[0])
    cells = np.where(np.isnan(values), n_branches, branch) * rows.n_classes + rows.y
    counts = np.bincount(cells, rows.weights, (n_branches + 1) * rows.n_classes)
    table = counts.reshape(-1, rows.n_classes).astype(np.float64)
    weights, impurities = table.sum(axis=1), node_impurity(table, criterion)
    *branches, gaps = map(Branch, table.tolist(), weights.tolist(), impurities.tolist())

    parts = slice(None if method.settings.missing == "branch" else -1)
    scored = _branch(table[parts].sum(axis=0), criterion)
    least_side = None
    if isinstance(method, C45) and method.is_cut[feature]:
        least_side = float(method.least_side(weights[:-1].sum()))
    return GainColumn(
        feature,
        _standing(scores, feature),
        question,
        branches if question else [],
        gaps if gaps.weight else None,
        scored,
        scored.weight / float(weights.sum()),
        float(weights[parts] @ impurities[parts] / (scored.weight or 1)),
        int(scores.columns.n_cuts[at]),
        least_side,
        float(scores.penalty[at]) if isinstance(scores, Ratios) else 0.0,
        float(scores.gain[at]),
        float(scores.columns.information[at]),
        float(scores.ratio[at]),
        isinstance(scores, Ratios) and bool(scores.in_average[at]),
    )


def _standing(scores: Gains | Ratios, feature: int) -> Standing:
    at = 0, feature
    if scores.best[0] == feature:
        return "best"
    if scores.columns.n_values[at] < 2 and not scores.can_ask[at]:
        return "one_value"
    if isinstance(scores, Gains):
        return "beaten" if scores.is_allowed[at] else "too_light"
    if scores.columns.n_heavy[at] < 2:
        return "too_light"
    if scores.gain[at] <= 0:
        return "no_gain"
    return (
        "beaten" if passes_average(scores.gain[0], scores.average[0])[feature] else "below_average"
    )
