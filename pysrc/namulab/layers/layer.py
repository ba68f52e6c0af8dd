"""One layer of a growing tree: what each of its nodes holds."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, Numbers
from namulab.layers.groups import Groups
from namulab.layers.quick import gather
from namulab.layers.sums import UNIT, Sums, Terms


@dataclass(eq=False, slots=True)
class Layer:
    """S nodes. `outcome` is (S, K) class weights or (S, 1) means; the other arrays are (S,).

    The search adds up `terms` across all the nodes in one running sum. Each node's terms are
    scaled to add up to `UNIT` in size and rounded to whole numbers, so every sum is exact and no
    node can blur the next. `sums` and `loss` (which is W·I) are in those units.
    """

    groups: Groups
    weight: Floats
    outcome: Floats
    impurity: Floats
    is_pure: Mask
    terms: Terms
    sums: Sums
    loss: Floats

    def __len__(self) -> int:
        return len(self.weight)

    def only(self, nodes: Mask) -> "Layer":
        """Just the marked nodes."""
        if nodes.all():
            return self
        return Layer(
            self.groups.only(nodes),
            self.weight[nodes],
            self.outcome[nodes],
            self.impurity[nodes],
            self.is_pure[nodes],
            self.terms,
            self.sums.map(lambda by_node: by_node[nodes]).kept(),
            self.loss[nodes],
        )

    def gain(self, decrease: Floats) -> Floats:
        """A decrease in the search's units, as a gain in the criterion's own."""
        return self.impurity * (decrease / np.where(self.loss > 0, self.loss, 1))

    def in_search_units(self, weight: float) -> Floats:
        """A weight, as each node's `sums` would count it."""
        return weight / self.weight * self.sums.weight


def measure_classes(
    labels: Ints,
    n_classes: int,
    weights: Floats | None,
    groups: Groups,
    impurity_of: Callable[[Floats], Floats],
) -> Layer:
    weight, shares = _weigh(weights, groups)
    # A lone class still gets one statistic to search by, an empty one.
    searched = max(n_classes, 2)
    cells = groups.node_of * searched + gather(labels, groups.rows)

    def by_class(terms: Numbers | None) -> Floats:
        totals = np.bincount(cells, terms, len(groups) * searched)
        return totals.reshape(-1, searched).astype(np.float64)

    if weights is None or shares is None:
        outcome = scaled = by_class(None)
        sums, whole_weights = Sums(weight, weight, scaled.T[1:]), None
    else:
        whole = np.ceil(shares * UNIT)
        outcome, scaled = by_class(gather(weights, groups.rows)), by_class(whole)
        sums = Sums(groups.sizes.astype(np.float64), groups.total(whole), scaled.T[1:])
        whole_weights = _by_row(whole, groups, len(labels))
    outcome = outcome[:, :n_classes]
    impurity = impurity_of(outcome)
    is_pure = np.count_nonzero(outcome, axis=1) == 1
    # Small codes are quick to gather.
    terms = Terms(labels.astype(np.min_scalar_type(searched)), searched, whole_weights)
    return Layer(groups, weight, outcome, impurity, is_pure, terms, sums, sums.weight * impurity)


def measure_numbers(y: Floats, weights: Floats | None, groups: Groups) -> Layer:
    weight, shares = _weigh(weights, groups)

    def average(values: Floats) -> Floats:
        return groups.total(values) / weight if shares is None else groups.total(values * shares)

    # Taking off the least value first keeps a large offset out of every sum.
    values = gather(y, groups.rows)
    least = np.minimum.reduceat(values, groups.starts)
    values -= groups.spread(least)
    is_pure = np.maximum.reduceat(values, groups.starts) == 0
    mean = average(values)
    values -= groups.spread(mean)
    spread = average(np.abs(values))
    values /= groups.spread(spread + (spread == 0))
    mean_square = average(values * values)

    if shares is None:
        scaled_weight, whole_weights, sizes = weight, None, weight
        centred = np.rint(values * groups.spread(UNIT / weight))
    else:
        whole, sizes = np.ceil(shares * UNIT), groups.sizes.astype(np.float64)
        scaled_weight, whole_weights = groups.total(whole), _by_row(whole, groups, len(y))
        centred = np.rint(values * shares * UNIT)
    terms = Terms(_by_row(centred, groups, len(y)), 0, whole_weights)
    sums = Sums(sizes, scaled_weight, [groups.total(centred)])
    impurity, loss = mean_square * spread * spread, mean_square * (UNIT**2 / scaled_weight)
    return Layer(groups, weight, (least + mean)[:, None], impurity, is_pure, terms, sums, loss)


def _weigh(weights: Floats | None, groups: Groups) -> tuple[Floats, Floats | None]:
    """Each node's weight, and each position's share of it."""
    if weights is None:
        return groups.sizes.astype(np.float64), None
    row_weights = gather(weights, groups.rows)
    weight = groups.total(row_weights)
    return weight, row_weights / groups.spread(weight)


def _by_row(by_position: Floats, groups: Groups, n_rows: int) -> Ints:
    by_row = np.empty(n_rows, np.int64)
    by_row[groups.rows] = by_position.astype(np.int64)
    return by_row
