"""The Tree page's scores."""

from typing import NamedTuple, get_args

import numpy as np

from namulab.base.arrays import Floats
from namulab.base.notices import InputError, Notice
from namulab.base.progress import part
from namulab.bridge import request
from namulab.bridge.lab import LabSpec, open_lab
from namulab.bridge.study import without_size_limits
from namulab.bridge.validation import positive_class
from namulab.data.preparation.plan import Categories
from namulab.data.schema import Target
from namulab.study.metrics import Report, baseline, plain_metric, report, tree_score
from namulab.study.roc import ThresholdScores, decide, roc_curve
from namulab.tree import limit_leaves, route

_THRESHOLDS = np.arange(101) / 100
_MOST_CORNERS = 400
_MOST_SIZES = 32
_LEAST_LARGEST_SIZE = 64


class Scores(NamedTuple):
    """`baseline` is the class's code or the mean that the baseline always answers."""

    target: Target
    positive: int | None
    baseline: float
    training: Report
    validation: Report | None
    weighted: bool
    has_categories: bool


@request
def scores(lab: LabSpec, positive: str | None = None) -> Scores:
    opened = open_lab(lab)
    tree, train, validation = opened.tree, opened.train, opened.validation
    chosen = positive_class(opened, positive)
    metrics = () if train.n_classes else ("mae", "mse", "rmse", "r2")
    return Scores(
        opened.schema.target,
        chosen,
        baseline(train).prediction[0],
        report(tree, train, train, chosen, metrics),
        report(tree, validation, train, chosen, metrics) if validation else None,
        train.weights is not None,
        any(feature.levels for feature in opened.schema.features),
    )


class RocCurve(NamedTuple):
    false_positive_rate: Floats
    recall: Floats
    area: float
    decisions: ThresholdScores


class Roc(NamedTuple):
    """There is no `curve` if the rows are all of the class, or none is."""

    target: Target
    positive: int
    rows: int
    is_held_out: bool
    curve: RocCurve | None


@request
def roc(lab: LabSpec, positive: str | None = None) -> Roc | None:
    """On the held-out rows, or else on the training rows. None for a numeric target."""
    opened = open_lab(lab)
    tree, rows = opened.tree, opened.validation or opened.train
    if not tree.n_classes:
        return None
    chosen = positive_class(opened, positive) or 0
    counted = rows.y if rows.weights is None else rows.y[rows.weights > 0]
    curve = None
    if 0 < np.count_nonzero(counted == chosen) < len(counted):
        given = route(tree, rows.X).mean(tree.answers)[:, chosen], rows.y == chosen, rows.weights
        across, up, area = roc_curve(*given)
        drawn = np.unique(np.linspace(0, len(up) - 1, _MOST_CORNERS).round().astype(np.intp))
        curve = RocCurve(across[drawn], up[drawn], area, decide(*given, _THRESHOLDS))
    return Roc(opened.schema.target, chosen, len(rows.y), rows is not opened.train, curve)


class ErrorAtSize(NamedTuple):
    leaves: int
    training: float
    held_out: float | None


class ErrorsBySize(NamedTuple):
    """`best` has the least held-out error, and the fewest leaves among equals."""

    metric: str
    sizes: list[ErrorAtSize]
    best: ErrorAtSize | None
    own: ErrorAtSize


@request
def sizes(lab: LabSpec) -> ErrorsBySize:
    """The error as the best splits are made one after another, with no limit on the depth."""
    opened = open_lab(lab)
    train, held_out = opened.train, opened.validation
    metric = "error" if train.n_classes else "mse"
    full = opened.grown(**without_size_limits(opened.settings))
    largest = min(full.n_leaves, max(_LEAST_LARGEST_SIZE, 2 * opened.tree.n_leaves))
    limits = np.unique(np.geomspace(1, largest, _MOST_SIZES).round().astype(int)).tolist()
    trees = {tree.n_leaves: tree for tree in (limit_leaves(full, most) for most in limits)}
    found = []
    for index, tree in enumerate([*trees.values(), opened.tree]):
        with part("grow", index, len(trees) + 1):
            unseen = tree_score(metric, tree, held_out) if held_out else None
            found.append(ErrorAtSize(tree.n_leaves, tree_score(metric, tree, train), unseen))
    *curve, own = found
    best = min(curve, key=lambda size: size.held_out or 0) if held_out else None
    return ErrorsBySize(metric, curve, best, own)


class TreeSummary(NamedTuple):
    features: int
    leaves: int
    depth: int
    metric: str
    training: float
    held_out: float | None


class Encoding(NamedTuple):
    categories: Categories
    grown: TreeSummary | None
    problem: Notice | None


@request
def encodings(lab: LabSpec) -> list[Encoding]:
    """The greedy tree of the same rows and settings, under each way of holding categories."""
    ways, compared = get_args(Categories), []
    for index, way in enumerate(ways):
        with part("grow", index, len(ways)):
            plan = {**lab.get("plan", {}), "categories": way}
            compared.append(Encoding(way, *grown_on({**lab, "plan": plan, "picks": []})))
    return compared


def grown_on(lab: LabSpec) -> tuple[TreeSummary | None, Notice | None]:
    try:
        opened = open_lab(lab)
        tree, metric = opened.tree, plain_metric(opened.train)
    except InputError as error:
        return None, error.notice
    training = tree_score(metric, tree, opened.train)
    held_out = tree_score(metric, tree, opened.validation) if opened.validation else None
    columns = len(opened.names)
    return TreeSummary(columns, tree.n_leaves, tree.max_depth, metric, training, held_out), None
