"""Columns of many values and no gaps: every sample has an entry, and a cut may follow any of them.

Such columns share one layout, so what depends only on a cut's place is worked out once for all.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple, NoReturn

import numpy as np

from namulab.base.arrays import Floats, Ints, Numbers, gather, running_sums
from namulab.nodes.criteria.criterion import Terms
from namulab.nodes.samples import Layer
from namulab.search.cuts import class_sums_by_class, two_classes
from namulab.search.many_classes import (
    MANY_SUMS_AN_ENTRY,
    ClassRuns,
    in_own_order,
    is_precise_by_entry,
    order_by_class,
)
from namulab.search.table import SortedTable


class DenseEntries(NamedTuple):
    """F columns: the m samples' places, (F, m), in order within each node; and their codes.

    The codes are only there to tell equal values, so they are None if the values all differ.
    """

    columns: Ints
    places: Ints
    codes: Ints | None


class Places:
    """What all the dense columns of a layer have in common, by place."""

    def __init__(self, table: SortedTable, layer: Layer, terms: Terms) -> None:
        samples = layer.samples
        self.table, self.layer, self.terms = table, layer, terms
        self.rows = np.arange(1.0, len(samples.rows) + 1) - samples.spread(samples.starts)
        self.whole_weight = samples.spread(terms.weight)
        self.other_rows = self.whole_weight - self.rows
        self.weights, self.values = _narrow(terms.weights), _narrow(terms.values)
        self.totals = samples.spread(terms.totals) if terms.labels is None else None
        self.class_runs = None
        if terms.labels is not None:
            self.labels = terms.labels.astype(np.min_scalar_type(len(terms.totals)))
            if len(terms.totals) >= MANY_SUMS_AN_ENTRY and is_precise_by_entry(layer, terms):
                self.class_runs = ClassRuns.of_layer(layer, terms)


class DenseCuts:
    """A cut after each place of F columns: (F, m). Its side is the left. They are `Sides`."""

    def __init__(self, shared: Places, entries: DenseEntries, gap_branch: int) -> None:
        self.gap_branch = gap_branch
        self.layer, self.terms, self._shared, self._entries = (
            shared.layer,
            shared.terms,
            shared,
            entries,
        )
        self.node = np.arange(len(self.layer))
        self.weight, self.other_weight, self.whole_weight = (
            shared.rows,
            shared.other_rows,
            shared.whole_weight,
        )
        if shared.weights is not None:
            self._weights = gather(shared.weights, entries.places)
            self.weight = self._running(self._weights.astype(np.int64), self.terms.weight)
            self.other_weight = self.whole_weight - self.weight

    def spread(self, by_node: Numbers) -> Numbers:
        return self.layer.samples.spread(by_node)

    def values(self) -> tuple[Floats, Floats]:
        assert self._shared.values is not None
        assert self._shared.totals is not None
        values = gather(self._shared.values, self._entries.places).astype(np.int64, copy=False)
        side = self._running(values, self.terms.totals)
        return side, self._shared.totals

    def rows(self) -> tuple[Floats, Floats]:
        return self._shared.rows, self.spread(self.layer.samples.sizes)

    def class_weights(self) -> Iterator[tuple[Floats, Floats]]:
        if self.terms.labels is None:
            yield from two_classes(self)
            return
        labels = gather(self._shared.labels, self._entries.places)
        for label, totals in enumerate(self.terms.totals):
            members, whole = (labels == label).astype(np.int64), self.spread(totals)
            if self.terms.weights is not None:
                members *= self._weights
            yield self._running(members, totals)[None], whole[None, None]

    def has_many_classes(self) -> bool:
        return self._shared.class_runs is not None

    def class_sums(self, term: Callable[[Numbers], Numbers]) -> tuple[Floats, Floats, Floats]:
        if (runs := self._shared.class_runs) is None:
            return class_sums_by_class(self, term)
        places, starts = self._entries.places, self.layer.samples.starts
        orders = order_by_class(gather(self._shared.labels, places), len(self.terms.totals))
        whole, unit, sums = runs.whole(term), runs.unit(term), np.empty((2, *places.shape))
        for column, order in enumerate(orders):
            weights = None if self.terms.weights is None else gather(self._weights[column], order)
            side, rest = changes = in_own_order(runs.changes(term, weights), order)
            # At each node's start the side goes back to nothing, and the rest to everything.
            side[starts[1:]] -= whole[:-1]
            rest[starts] += whole
            sums[0, column], sums[1, column] = map(np.add.accumulate, changes)
        sums *= unit
        return sums[0], sums[1], self.spread(whole * unit)

    def spans(self) -> NoReturn:
        raise NotImplementedError("a criterion that needs spans has no dense columns")

    def strike_non_cuts(self, scores: Floats, score: float) -> None:
        """No cut follows a node's last sample, lies between equal values, or follows gaps.

        That last is "is missing", which was tried with the gaps on the right.
        """
        samples, codes = self.layer.samples, self._entries.codes
        scores[:, samples.starts - 1] = score
        if codes is not None:
            scores.reshape(-1)[(codes.ravel()[1:] <= codes.ravel()[:-1]).nonzero()[0]] = score

    def raise_best(self, best: Floats, scores: Floats) -> None:
        samples, by_place = self.layer.samples, np.maximum.reduce(scores)
        if len(by_place) < 8 * len(best):
            np.maximum.at(best, samples.node_of, by_place)
        else:
            np.maximum(best, np.maximum.reduceat(by_place, samples.starts), out=best)

    def keys_around(self, cuts: Ints) -> tuple[Ints, Ints]:
        table, samples, (columns, places, _) = self._shared.table, self.layer.samples, self._entries
        column = gather(columns, cuts // places.shape[1])
        place = gather(places, np.array([cuts, cuts + 1]))
        segment = gather(samples.node_of, place[0]).astype(np.int64) << table.node_shift
        segment += column.astype(np.int64) << table.code_bits
        keys = segment + gather(table.codes, gather(samples.rows, place) + column * len(table.X))
        return keys[0], keys[1]

    def layout(self) -> None:
        """Only sets of levels need one."""

    def _running(self, terms: Ints, totals: Floats) -> Floats:
        """Sums along (F, m) terms that start afresh in each node, whose `totals` are known."""
        samples, whole = self.layer.samples, totals.astype(np.int64)
        if samples.are_short:
            np.add.accumulate(terms, axis=1, out=terms)
            terms -= samples.spread(running_sums(whole)[:-1])
        else:
            terms[:, samples.starts[1:]] -= whole[:-1]
            np.add.accumulate(terms, axis=1, out=terms)
        return terms.astype(np.float64)


def _narrow(terms: Ints | None) -> Ints | None:
    """As bytes if they fit, since those stay in the cache while they are gathered."""
    if terms is not None and 0 <= terms[0] < 256 and 0 <= terms.min() <= terms.max() < 256:
        return terms.astype(np.uint8)
    return terms
