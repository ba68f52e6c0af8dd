"""Every column's one question in every node: a branch for each level, or its best cut in two."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, gather, ranges
from namulab.base.ties import TIE
from namulab.nodes.criteria import node_impurity
from namulab.nodes.criteria.criterion import ClassCriterion
from namulab.nodes.criteria.entropy import x_log_x
from namulab.nodes.dataset import Dataset
from namulab.nodes.samples import Layer
from namulab.search.cells import Cells, by_cell
from namulab.search.columns import Columns
from namulab.search.cuts import Cuts
from namulab.search.table import SortedTable


class ColumnScores(NamedTuple):
    """Of d columns in S nodes: (S, d). A column that is the same in all the table scores 0.

    gaps          the weight of the rows that lack the column
    gain          the gain on the other rows, times their share of the node
    gap_gain      the gain of parting those two sets of rows
    information   the entropy of the branches' weights, with the gaps as one more
    n_values      the distinct values among the rows
    n_heavy       the branches that are heavy enough; for a cut, 2 if any is allowed
    n_cuts        the cuts that are allowed
    below, above  the values on either side of the best cut, which is the first on a tie
    """

    gaps: Floats
    gain: Floats
    gap_gain: Floats
    information: Floats
    n_values: Floats
    n_heavy: Floats
    n_cuts: Floats
    below: Floats
    above: Floats


class ManyWaySearch:
    """Columns marked `by_level` get a branch for each value. Ask of each layer in turn.

    A level is heavy enough at `least_weight`. `least_side` gives the same for the sides of a cut,
    from the weight that has the column.
    """

    def __init__(
        self,
        data: Dataset,
        criterion: ClassCriterion,
        by_level: Mask,
        least_weight: float,
        least_side: Callable[[Floats], Floats],
    ) -> None:
        self._columns = Columns(SortedTable(data.X, data.n_levels, keeps_least=True))
        self._criterion, self._by_level = criterion, by_level
        self._least_weight, self._least_side = least_weight, least_side

    def scores(self, layer: Layer) -> ColumnScores:
        shape = len(ColumnScores._fields), len(layer), len(self._by_level)
        scores = ColumnScores._make(np.zeros(shape))
        self._columns.follow(layer)
        for cells in self._columns.cells(layer, self._criterion.terms(layer)):
            self._score(cells, scores)
        return scores

    def _score(self, cells: Cells, scores: ColumnScores) -> None:
        """The sums are in the units of `cells.terms`, of which `unit` make a weight of 1."""
        at, whole = (cells.node, cells.column), cells.terms.weight[cells.node]
        unit = whole / cells.layer.weight[cells.node]
        first, stop = cells.edges[:-1], cells.edges[1:] - cells.has_gap
        known = (cells.weight[stop] - cells.weight[first]).astype(np.float64)
        scores.gaps[at], scores.n_values[at] = (whole - known) / unit, stop - first
        by_level = self._by_level[cells.column]
        decrease, information = np.zeros(len(whole)), -x_log_x(1 - known / whole)

        known_loss = cells.terms.loss[cells.node]
        if len(gappy := cells.has_gap.nonzero()[0]):
            gaps = _class_weights(cells, stop[gappy], stop[gappy] + 1)
            rest = self._loss(_class_weights(cells, first[gappy], stop[gappy]))
            parting = (known_loss[gappy] - rest - self._loss(gaps)) / whole[gappy]
            scores.gap_gain[at[0][gappy], at[1][gappy]], known_loss[gappy] = parting, rest

        # A column of one value has one branch, whatever its kind.
        if len(listed := ((by_level & (stop > first)) | (stop == first + 1)).nonzero()[0]):
            sizes = (stop - first)[listed]
            levels, starts = ranges(first[listed], sizes), sizes.cumsum() - sizes
            weight = gather(by_cell(cells.weight), levels)
            losses = self._loss(_class_weights(cells, levels, levels + 1))
            decrease[listed] = known_loss[listed] - np.add.reduceat(losses, starts)
            shares = weight / whole[listed].repeat(sizes)
            information[listed] -= np.add.reduceat(x_log_x(shares), starts)
            is_heavy = weight >= (self._least_weight * (1 - TIE) * unit[listed]).repeat(sizes)
            scores.n_heavy[at[0][listed], at[1][listed]] = np.add.reduceat(is_heavy * 1, starts)

        if len(cut := (~by_level & (stop > first + 1)).nonzero()[0]):
            least = self._least_side(known[cut] / unit[cut]) * unit[cut] * (1 - TIE)
            n_cuts, best, cell = self._best_cuts(cells, cut, stop[cut], least)
            found = n_cuts > 0
            cut, best, cell, n_cuts = cut[found], best[found], cell[found], n_cuts[found]
            left = cells.weight[cell] - cells.weight[first[cut]]
            decrease[cut] = best
            information[cut] -= x_log_x(left / whole[cut]) + x_log_x(
                (known[cut] - left) / whole[cut]
            )
            here = at[0][cut], at[1][cut]
            scores.n_cuts[here], scores.n_heavy[here] = n_cuts, 2
            scores.below[here] = cells.table.values(*cells.table.unpacked(cells.keys[cell - 1]))
            scores.above[here] = cells.table.values(*cells.table.unpacked(cells.keys[cell]))
        scores.gain[at], scores.information[at] = decrease / whole, information

    def _best_cuts(
        self, cells: Cells, segments: Ints, stop: Ints, least: Floats
    ) -> tuple[Ints, Floats, Ints]:
        """By segment: its allowed cuts, the best one's decrease, and the cell after that."""
        first = cells.edges[segments] + 1
        cuts = Cuts(cells, segments, first, stop, aside=True)
        is_allowed = np.minimum(cuts.weight, cuts.other_weight) >= cuts.spread(least)
        decrease = np.where(is_allowed, self._criterion.decrease(cuts), -np.inf)
        starts = cuts.runs.starts
        floor = np.maximum.reduceat(decrease, starts) - TIE * cells.terms.loss[cuts.node]
        tied = (decrease >= cuts.spread(floor)).nonzero()[0]
        best = tied[tied.searchsorted(starts)]
        return (
            np.add.reduceat(is_allowed, starts, dtype=np.intp),
            decrease[best],
            first + best - starts,
        )

    def _loss(self, counts: Floats) -> Floats:
        loss: Floats = counts.sum(axis=0) * node_impurity(counts.T, self._criterion.name)
        return loss


def _class_weights(cells: Cells, starts: Ints, stops: Ints) -> Floats:
    """(K, R) of R runs of cells."""

    def between(running: Ints) -> Floats:
        return (gather(running, stops, -1) - gather(running, starts, -1)).astype(np.float64)

    if cells.terms.labels is not None:
        return np.concatenate([between(running) for _, running in cells.by_class()])
    second = between(cells.values)
    return np.array([between(cells.weight) - second, second])
