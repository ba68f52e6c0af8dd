"""What a criterion is, and what the search gives it to work with."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import NamedTuple, Protocol

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, Numbers
from namulab.base.working import CountedNode, Line, ListedNode
from namulab.nodes.samples import Layer, Samples

UNIT = 2.0**51
"""What a node's terms are scaled to add up to: float64 holds whole numbers to four times this."""

# Up to this total, whole weights need no scaling, and no target's weighted square overflows.
_MOST_WHOLE_WEIGHT = 2.0**25


class Terms(NamedTuple):
    """What each of a layer's m samples adds to the sums that the search keeps.

    All are whole numbers, scaled node by node where need be. Sums are then exact whatever their
    order, and one node's rounding cannot reach the next. The scale does not change the best cut.

    weights  (m,) or None if all are 1; `weight`, (S,), is their total in each node
    values   (m,) the one statistic of a numeric target, or the second class's weight
    labels   (m,) the classes, if there are more than two
    totals   (S,) `values` in each node, or (K, S) the weight of each class
    loss     (S,) W·I, in the units of the criterion's `decrease`
    """

    weights: Ints | None
    weight: Floats
    values: Ints | None
    labels: Ints | None
    totals: Floats
    loss: Floats


class Spans(NamedTuple):
    """C sets of samples. Set c is `places[starts[p, c] : stops[p, c]]` for each of a few p."""

    starts: Ints
    stops: Ints


class Sides(Protocol):
    """C cuts, each parting a whole into one side and the other. Sums are of `Terms`.

    Their arrays broadcast together, to a shape that has a place for each cut.
    """

    @property
    def layer(self) -> Layer: ...
    @property
    def terms(self) -> Terms: ...
    @property
    def weight(self) -> Floats: ...
    @property
    def other_weight(self) -> Floats: ...
    @property
    def whole_weight(self) -> Floats: ...

    def values(self) -> tuple[Floats, Floats]:
        """`Terms.values` on the side, as a fresh array, and in the whole."""

    def class_weights(self) -> Iterator[tuple[Floats, Floats]]:
        """As `values`, for a few classes at a time: (classes, C)."""

    def class_sums(self, term: Callable[[Numbers], Numbers]) -> tuple[Floats, Floats, Floats]:
        """Σ term(a class's weight) on the side, on the other and in the whole: fresh arrays."""

    def has_many_classes(self) -> bool:
        """Whether `class_sums` is quicker than a pass through `class_weights`."""

    def spans(self) -> tuple[Ints, Spans, Spans, Spans]:
        """Places among the samples, and the side, the other and the whole as spans of those."""


class Measures(NamedTuple):
    """Of S nodes, as in `Layer`."""

    outcome: Floats
    impurity: Floats
    is_pure: Mask


class Criterion(ABC):
    """A leaf's answer, how mixed a node is, and how much a cut unmixes it."""

    name: str
    definition: str
    """The impurity I, in TeX."""
    has_classes: bool
    needs_spans = False
    """Whether `decrease` looks at the samples themselves, and not only at their sums."""

    def check(self, y: Numbers) -> None:  # noqa: B027 - most criteria take any target
        """Refuse a target that this criterion cannot measure."""

    @abstractmethod
    def measure(self, samples: Samples, weight: Floats, n_classes: int) -> Measures:
        """Each node's answer and impurity, given its weight."""

    @abstractmethod
    def terms(self, layer: Layer) -> Terms:
        """What the search is to add up in these nodes."""

    @abstractmethod
    def decrease(self, sides: Sides) -> Floats:
        """W·I − W_L·I_L − W_R·I_R of each cut, as a fresh array; −∞ for one that is not allowed.

        A cut with an empty side may get any score, but must not divide by zero.
        """

    def roots(self, samples: Samples, n_classes: int) -> Layer:
        """The layer of depth 0 in which each node of `samples` starts a tree."""
        weight, trees = samples.node_weights(), np.arange(len(samples.sizes))
        if samples.weights is not None and weight.max() <= _MOST_WHOLE_WEIGHT:
            whole = samples.weights.astype(np.int64, copy=False)
            if (whole == samples.weights).all():
                samples.weights = whole
        measures = self.measure(samples, weight, n_classes)
        zeros = np.zeros(len(trees), np.int64)
        return Layer(samples, 0, trees, trees, zeros, zeros, weight, *measures)


class ClassCriterion(Criterion):
    """A leaf answers with its heaviest class, and impurity follows from the classes' weights."""

    has_classes = True

    @abstractmethod
    def of_weights(self, weights: Floats, total: Floats) -> Floats:
        """The impurity of (..., K) class weights, whose `total` is (..., 1)."""

    @abstractmethod
    def work(self, node: CountedNode) -> Line:
        """The node's impurity, written out for a learner."""

    def measure(self, samples: Samples, weight: Floats, n_classes: int) -> Measures:
        outcome = _by_class(samples, samples.weights, weight, n_classes)
        is_pure = np.add.reduce(np.sign(outcome), axis=0) == 1
        # Summed in the same order, no class can outweigh its node.
        total = weight if samples.weights is None else np.add.reduce(outcome, axis=0)
        return Measures(outcome.T, self.of_weights(outcome.T, total[:, None]), is_pure)

    def terms(self, layer: Layer) -> Terms:
        samples, totals = layer.samples, layer.outcome.T
        weights, weight = whole_weights(layer)
        if weight is not layer.weight:
            totals = _by_class(samples, weights, weight, len(totals))
        loss = weight * layer.impurity
        if len(totals) > 2:
            return Terms(weights, weight, None, samples.y, totals, loss)
        values = samples.y.astype(np.int64, copy=False) if weights is None else samples.y * weights
        return Terms(weights, weight, values, None, weight - totals[0], loss)


class NumberCriterion(Criterion):
    """A leaf answers with a number."""

    has_classes = False

    @abstractmethod
    def work(self, node: ListedNode) -> list[Line]:
        """Written out for a learner: the node's answer first, and its impurity last."""

    @abstractmethod
    def prefixes(self, y: Floats, weights: Floats) -> tuple[Floats, Floats]:
        """The answer and the impurity of the first row, of the first two, and so on."""


def whole_weights(layer: Layer) -> tuple[Ints | None, Floats]:
    """`Terms.weights` and `Terms.weight`."""
    samples = layer.samples
    if samples.weights is None or samples.weights.dtype.kind == "i":
        return samples.weights, layer.weight
    scaled = np.ceil(samples.weights / samples.spread(layer.weight) * UNIT).astype(np.int64)
    scaled += scaled == 0
    return scaled, samples.total(scaled).astype(np.float64)


def scaled_values(layer: Layer, by_sample: Floats, size: Floats) -> Ints:
    """Weight times `by_sample`, scaled so that a mean of `size` adds up to `UNIT` in each node."""
    samples, size = layer.samples, size + (size == 0)
    if samples.weights is None or samples.weights.dtype.kind == "i":
        values = by_sample / samples.spread(size * layer.weight)
        if samples.weights is not None:
            values *= samples.weights
    else:
        values = by_sample * (samples.weights / samples.spread(layer.weight))
        values /= samples.spread(size)
    values *= UNIT
    return np.rint(values, out=values).astype(np.int64)


def _by_class(samples: Samples, weights: Numbers | None, weight: Floats, n_classes: int) -> Floats:
    """(K, S). NumPy sums along a short axis far sooner when that axis comes first."""
    count, is_whole = len(weight), weights is None or weights.dtype.kind == "i"
    if n_classes == 2 and is_whole:
        second = samples.total(samples.y if weights is None else samples.y * weights)
        return np.array((weight - second, second))
    cells = samples.y * count
    cells += samples.node_of
    totals = np.zeros(n_classes * count, np.int64 if is_whole else np.float64)
    np.add.at(totals, cells, np.int64(1) if weights is None else weights)
    return totals.reshape(n_classes, count).astype(np.float64, copy=False)
