"""How good a tree's answers are, and how good they would be with no question asked.

A row is scored by the node at which it stops, so any cut of a tree is scored without regrowing it.
Definitions are scikit-learn's. Rows count by their sample weight; class weights only steer growth.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, Matrix, Numbers
from namulab.base.notices import InputError
from namulab.nodes.routing import Routes
from namulab.tree import Dataset, Tree, first_greatest, route

CLASS_METRICS = ("accuracy", "precision", "recall", "f1", "log_loss", "brier")
NUMBER_METRICS = ("mae", "rmse", "r2")
LOWER_IS_BETTER = frozenset({"error", "log_loss", "brier", "mae", "mse", "rmse"})

# A pure leaf that is wrong would otherwise make the log loss infinite.
_LEAST_PROBABILITY = float(np.finfo(np.float64).eps)


class NodeAnswers(Protocol):
    """What each node would answer. A `Tree` is one."""

    @property
    def prediction(self) -> Numbers:
        """(nodes,) class code or mean."""

    @property
    def proportions(self) -> Floats:
        """(nodes, K) share of each class."""


class AnswerTable(NamedTuple):
    """`NodeAnswers` that are no tree's own."""

    prediction: Numbers
    proportions: Floats


def answered(tree: Tree, routes: Routes) -> tuple[NodeAnswers, Ints]:
    """What scores take: some answers, and which of them each row gets.

    A row that was shared among several leaves has an answer of its own.
    """
    if not routes.is_shared:
        return tree, routes.node
    predictions = routes.predictions(tree)
    return AnswerTable(predictions, routes.mean(tree.answers)), np.arange(len(predictions))


class ClassScores(NamedTuple):
    """Each (..., K). As in scikit-learn, a ratio with nothing to count is 0."""

    precision: Floats
    recall: Floats
    f1: Floats


class Score(NamedTuple):
    metric: str
    value: float
    baseline: float


@dataclass(frozen=True)
class Report:
    """Every score of one set of rows. The last two fields are None for regression."""

    rows: int
    abstained: int
    scores: tuple[Score, ...]
    confusion: Matrix | None
    by_class: ClassScores | None


def suitable_metrics(data: Dataset) -> tuple[str, ...]:
    return CLASS_METRICS if data.n_classes else NUMBER_METRICS


def plain_metric(data: Dataset) -> str:
    """The score that a beginner reads most easily."""
    return "accuracy" if data.n_classes else "mae"


def checked_metric(metric: str | None, data: Dataset) -> str:
    """`metric` if it suits the task; by default accuracy or RMSE."""
    if metric is None:
        return "accuracy" if data.n_classes else "rmse"
    suitable = suitable_metrics(data)
    if metric not in (*suitable, "error" if data.n_classes else "mse"):
        raise InputError("metric_unsuitable", metric=metric, metrics=suitable)
    return metric


def targets_of(data: Dataset, rows: Ints | Mask) -> Dataset:
    """Some rows without their columns, which scoring does not need and are slow to copy."""
    y, weights = data.y[rows], None if data.weights is None else data.weights[rows]
    return Dataset(np.empty((len(y), 0)), y, data.n_classes, (), weights)


def baseline(train: Dataset) -> AnswerTable:
    """A single node: the commonest training class with the class shares, or the training mean."""
    if not train.n_classes:
        return AnswerTable(np.array([np.average(train.y, weights=train.weights)]), np.ones((1, 1)))
    totals = np.bincount(train.y, train.weights, train.n_classes)
    shares = totals[None] / totals.sum()
    return AnswerTable(first_greatest(shares), shares)


def row_losses(metric: str, answers: NodeAnswers, nodes: Ints, y: Numbers) -> Floats:
    """(n,) loss of each row, lower being better, when row i is answered by `nodes[i]`.

    Accuracy and error lose 1 for a miss; MSE, RMSE and R² lose the squared residual.
    """
    losses: Floats
    if metric in ("accuracy", "error"):
        losses = (answers.prediction[nodes] != y).astype(np.float64)
    elif metric == "log_loss":
        losses = 0.0 - np.log(np.maximum(answers.proportions[nodes, y], _LEAST_PROBABILITY))
    elif metric == "brier":
        shares = answers.proportions
        losses = np.maximum(1 - 2 * shares[nodes, y] + (shares**2).sum(axis=1)[nodes], 0)
        # With two classes it is customary to count only one of the two equal squares.
        losses *= 0.5 if shares.shape[1] == 2 else 1
    elif metric == "mae":
        losses = np.abs(y - answers.prediction[nodes])
    elif metric in ("mse", "rmse", "r2"):
        losses = (y - answers.prediction[nodes]) ** 2
    else:
        raise InputError("unknown_metric", metric=metric)
    return losses


def score_of_loss(metric: str, mean_loss: Floats | float, data: Dataset) -> Floats:
    """Weighted means of `row_losses` over the rows of `data`, in the metric's own units."""
    loss = np.asarray(mean_loss, dtype=np.float64)
    if metric == "accuracy":
        return 1 - loss
    if metric == "rmse":
        return np.sqrt(loss)
    if metric != "r2":
        return loss
    counted = data.y if data.weights is None else data.y[data.weights > 0]
    if counted.min() == counted.max():
        return np.where(loss == 0, 1.0, 0.0)
    residuals = data.y - np.average(data.y, weights=data.weights)
    return 1 - loss / float(np.average(residuals**2, weights=data.weights))


def confusion_matrix(answers: NodeAnswers, nodes: Ints, data: Dataset) -> Floats:
    """(K, K) weight by true class, then by predicted class."""
    size = data.n_classes
    cells = data.y.astype(np.intp) * size + answers.prediction[nodes]
    return np.bincount(cells, data.weights, size * size).reshape(size, size).astype(np.float64)


def class_scores(confusion: Floats) -> ClassScores:
    """From one or many (..., K, K) confusion matrices."""
    hits = np.diagonal(confusion, axis1=-2, axis2=-1)
    actual, predicted = confusion.sum(axis=-1), confusion.sum(axis=-2)
    totals = (predicted, actual, (predicted + actual) / 2)
    return ClassScores(*(hits / np.where(total > 0, total, 1) for total in totals))


def counted_classes(confusion: Floats, positive: int | None = None) -> Mask:
    """(..., K) the classes whose precision, recall or F1 are averaged into one score.

    That is `positive` alone. Without it: the second class of two, or else all that occur.
    """
    size = confusion.shape[-1]
    if positive is None and size != 2:
        return np.asarray(confusion.sum(axis=-1) + confusion.sum(axis=-2) > 0)
    return np.asarray(np.arange(size) == (1 if positive is None else positive))


def score_of_confusion(metric: str, confusion: Floats, positive: int | None = None) -> Floats:
    """Precision, recall or F1, averaged over `counted_classes`."""
    by_class: Floats = getattr(class_scores(confusion), metric)
    counted = counted_classes(confusion, positive)
    return np.asarray((by_class * counted).sum(axis=-1) / counted.sum(axis=-1))


def score(
    metric: str, answers: NodeAnswers, nodes: Ints, data: Dataset, positive: int | None = None
) -> float:
    """One score of `data`, whose row i is answered by `nodes[i]`; NaN if no row has any weight."""
    if not (len(data.y) if data.weights is None else data.weights.any()):
        return np.nan
    if metric in ClassScores._fields:
        return float(score_of_confusion(metric, confusion_matrix(answers, nodes, data), positive))
    losses = row_losses(metric, answers, nodes, data.y)
    return float(score_of_loss(metric, np.average(losses, weights=data.weights), data))


def tree_score(metric: str, tree: Tree, data: Dataset, positive: int | None = None) -> float:
    return score(metric, *answered(tree, route(tree, data.X)), data, positive)


def report(
    tree: Tree,
    data: Dataset,
    train: Dataset,
    positive: int | None = None,
    metrics: Sequence[str] = (),
) -> Report:
    """Every score of `tree` on `data`, each beside that of the baseline learned from `train`."""
    routes = route(tree, data.X)
    given = answered(tree, routes)
    guessed = baseline(train), np.zeros(len(data.y), np.intp)
    scores = tuple(
        Score(
            metric, score(metric, *given, data, positive), score(metric, *guessed, data, positive)
        )
        for metric in metrics or suitable_metrics(data)
    )
    confusion = confusion_matrix(*given, data) if data.n_classes else None
    by_class = None if confusion is None else class_scores(confusion)
    return Report(len(data.y), int(routes.abstained.sum()), scores, confusion, by_class)
