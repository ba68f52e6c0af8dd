"""Absolute error: a leaf answers with its median, and impurity is the mean distance from it."""

from fractions import Fraction

import numpy as np

from namulab.base.arrays import Floats, Ints, gather, placed, running_sums
from namulab.base.quantity import as_written, quantity
from namulab.base.thresholds import midpoints
from namulab.base.ties import TIE
from namulab.base.working import Line, ListedNode, bracketed, series, typed
from namulab.nodes.criteria.criterion import (
    UNIT,
    Measures,
    NumberCriterion,
    Sides,
    Spans,
    Terms,
    scaled_values,
    whole_weights,
)
from namulab.nodes.samples import Layer, Samples


class AbsoluteError(NumberCriterion):
    """Where exactly half the weight lies up to a value, the median is midway to the next."""

    name = "absolute_error"
    definition = r"\textstyle\sum_i |y_i - m| / W"
    needs_spans = True

    def measure(self, samples: Samples, weight: Floats, n_classes: int) -> Measures:
        order = np.lexsort((samples.y, samples.node_of))
        y, ends = samples.y[order], samples.starts + samples.sizes
        shares = (1 if samples.weights is None else samples.weights[order]) / samples.spread(weight)
        running = running_sums(np.ceil(shares * UNIT))
        reached = running[1:] - samples.spread(running[samples.starts])
        low, high = (
            y[samples.starts + samples.total((reached < half).astype(np.intp))]
            for half in _either_side_of_half(UNIT)
        )
        median = midpoints(low, high)
        impurity = samples.mean(np.abs(samples.y - samples.spread(median)), weight)
        return Measures(median[:, None], impurity, y[samples.starts] == y[ends - 1])

    def terms(self, layer: Layer) -> Terms:
        samples = layer.samples
        deviations = samples.y - samples.spread(layer.outcome[:, 0])
        values = scaled_values(layer, deviations, layer.impurity)
        totals, loss = (samples.total(each).astype(np.float64) for each in (values, abs(values)))
        return Terms(*whole_weights(layer), values, None, totals, loss)

    def work(self, node: ListedNode) -> list[Line]:
        median, order = as_written(node.answer), np.argsort(node.y, kind="stable")
        name, listed = r"\operatorname{med}", "y"
        if node.is_listed:
            rows = zip(node.y[order], node.weights[order], strict=True)
            listed = series(
                [typed(y) + rf"_{{\times {typed(w)}}}" * int(w != 1) for y, w in rows], ","
            )

        def distance(y: Fraction) -> str:
            return f"|{typed(float(y))} - {bracketed(typed(node.answer))}|"

        exact = node.exact_mean(lambda y: abs(y - median))
        return [
            Line("median", f"{name}({listed})", quantity(node.answer), f"{name}(y)"),
            *node.losses("distances", distance, "|y_i - m|", exact),
        ]

    def decrease(self, sides: Sides) -> Floats:
        samples, terms = sides.layer.samples, sides.terms
        assert terms.values is not None
        places, *spans = sides.spans()
        weights = np.ones(len(places), np.int64) if terms.weights is None else terms.weights[places]
        ranks = _ranks(samples)[places]
        side, other, whole = (
            _medians(ranks, weights, terms.values[places], each)[1] for each in spans
        )
        decrease: Floats = np.abs(whole - side - other)  # Rounding may leave −1e-16 for 0.
        return decrease

    def prefixes(self, y: Floats, weights: Floats) -> tuple[Floats, Floats]:
        layer = self.roots(Samples.of_one_node(y, weights), 0)
        terms, ranks = self.terms(layer), _ranks(layer.samples)
        assert terms.weights is not None
        assert terms.values is not None
        stops = np.arange(1, len(y) + 1)[None]
        (low, loss), (high, _) = (
            _medians(ranks, terms.weights, terms.values, Spans(0 * stops, stops), half)
            for half in _either_side_of_half(1)
        )
        rising, share = np.sort(y), weights.cumsum() / layer.weight
        impurity = loss / np.maximum(terms.loss, 1) * layer.impurity / share
        return midpoints(rising[low], rising[high]), impurity


def _either_side_of_half(total: float) -> tuple[float, float]:
    return total / 2 * (1 - TIE), total / 2 * (1 + TIE)


def _ranks(samples: Samples) -> Ints:
    """Each sample's place in its node, in order of target."""
    order = np.lexsort((samples.y, samples.node_of))
    return placed(np.arange(len(order)) - samples.spread(samples.starts), order, len(order))


def _medians(
    ranks: Ints, weights: Ints, values: Ints, spans: Spans, share: float = 0.5
) -> tuple[Ints, Floats]:
    """For each set, the rank at which `share` of its weight is reached, and Σ w·|y − that|.

    `values` are w·y. All the sets search at once, one bit of the rank at a time (a wavelet matrix):
    the samples with a 0 in that bit are moved to the front, and each set follows the part that
    holds its median. A set that follows the ones has passed all its zeros, which lie below.
    """

    def within(terms: Ints) -> Ints:
        running = running_sums(terms)
        totals: Ints = (gather(running, stops) - gather(running, starts)).sum(axis=0)
        return totals

    starts, stops = spans
    weight, value = within(weights), within(values)
    rank, weight_below, value_below = np.zeros((3, len(weight)), np.int64)
    for bit in reversed(range(int(ranks.max()).bit_length())):
        is_zero = (ranks >> bit) & 1 == 0
        zeros_weight = within(weights * is_zero)
        passes = weight_below + zeros_weight < weight * share
        rank = 2 * rank + passes
        weight_below += zeros_weight * passes
        value_below += within(values * is_zero) * passes
        zeros = running_sums(is_zero).astype(np.intp)
        starts, stops = (
            np.where(passes, zeros[-1] + ends - zeros[ends], zeros[ends])
            for ends in (starts, stops)
        )
        order = (~is_zero).argsort(kind="stable")
        ranks, weights, values = ranks[order], weights[order], values[order]
    median = within(values) / np.maximum(within(weights), 1)
    loss = (value - 2 * value_below) - median * (weight - 2 * weight_below)
    return rank.astype(np.intp), np.abs(loss)
