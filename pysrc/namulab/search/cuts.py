"""A block of candidate cuts, and the sums on either side of each."""

from collections.abc import Callable, Iterator
from functools import cached_property

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, Numbers, gather, ranges
from namulab.nodes.criteria.criterion import Spans
from namulab.search.cells import WHOLE_ROW, Cells, whole_shares
from namulab.search.many_classes import class_sums_by_entry, is_quicker_by_entry


class Cuts:
    """`counts[g]` cuts in each of some `segments` of `cells`, in tie order. They are `Sides`.

    A cut's side is the cells from its `start` up to its segment's `stop`. The rest of the node is
    the other side, on the left. So gaps, which come last, go left if the stop is before them.
    If they are `aside`, they are on neither side, and the whole is the node without them.
    """

    def __init__(
        self,
        cells: Cells,
        segments: Ints | None = None,
        first: Ints | None = None,
        stop: Ints | None = None,
        aside: bool = False,
    ) -> None:
        self.cells, self.layer, self.terms, self.aside = cells, cells.layer, cells.terms, aside
        self.segments = slice(None) if segments is None else segments
        self.node, self.end = cells.node[self.segments], cells.edges[1:][self.segments]
        self.stop = self.end if stop is None else stop
        self.start: Ints | None = None  # Before every cell.
        self.counts = cells.sizes
        if segments is not None:
            first = cells.edges[segments] if first is None else first
            self.counts = self.stop - first
            self.start = ranges(first, self.counts)
        self._weigh()

    def _weigh(self) -> None:
        self.weight, self.whole_weight = self.sums(self.cells.weight, self.terms.weight)
        self.other_weight = self.whole_weight - self.weight

    def spread(self, by_segment: Numbers) -> Numbers:
        return by_segment.repeat(self.counts, axis=-1)

    def side(self, running: Ints) -> Numbers:
        side = self.spread(gather(running, self.stop, -1))
        side -= running[..., :-1] if self.start is None else gather(running, self.start, -1)
        return side

    def sums(self, running: Ints, by_node: Floats) -> tuple[Floats, Floats]:
        """A sum on each cut's side and in its whole, from the cells' running one and the nodes'."""
        whole = gather(by_node, self.node, -1)
        if self.aside:
            whole -= gather(running, self.end, -1) - gather(running, self.stop, -1)
        return self.side(running).astype(np.float64, copy=False), self.spread(whole)

    def values(self) -> tuple[Floats, Floats]:
        return self.sums(self.cells.values, self.terms.totals)

    def rows(self) -> tuple[Floats, Floats]:
        """As `values`, of rows. A shared row counts as its share."""
        samples = self.layer.samples
        if samples.shares is not None:
            by_node = samples.total(whole_shares(samples.shares)).astype(np.float64)
            side, whole = self.sums(self.cells.rows, by_node)
            return side / WHOLE_ROW, whole / WHOLE_ROW
        if samples.weights is None:
            return self.weight, self.whole_weight
        return self.sums(self.cells.rows, samples.sizes.astype(np.float64))

    def class_weights(self) -> Iterator[tuple[Floats, Floats]]:
        if self.terms.labels is None:
            side, whole = self.values()
            yield (self.weight - side)[None], (self.whole_weight - whole)[None]
            yield side[None], whole[None]
            return
        for classes, running in self.cells.by_class():
            yield self.sums(running, self.terms.totals[classes])

    def has_many_classes(self) -> bool:
        return self.terms.labels is not None and self._is_quicker_by_entry

    @cached_property
    def _is_quicker_by_entry(self) -> bool:
        return is_quicker_by_entry(self.cells)

    def class_sums(self, term: Callable[[Numbers], Numbers]) -> tuple[Floats, Floats, Floats]:
        if self.has_many_classes():
            return class_sums_by_entry(self, term)
        sums = np.zeros((3, len(self.weight)))
        for side, whole in self.class_weights():
            for total, weights in zip(sums, (side, whole - side, whole), strict=True):
                total += np.add.reduce(term(weights))
        return sums[0], sums[1], sums[2]

    def spans(self) -> tuple[Ints, Spans, Spans, Spans]:
        found = self.cells.in_order()
        assert found is not None
        places, bounds = found
        first = self.cells.edges[:-1][self.segments]
        last = self.stop if self.aside else self.end
        first, stop, last = (self.spread(bounds[cell]) for cell in (first, self.stop, last))
        start = bounds[:-1] if self.start is None else bounds[self.start]
        other = Spans(np.array([first, stop]), np.array([start, last]))
        return places, Spans(start[None], stop[None]), other, Spans(first[None], last[None])

    def layout(self) -> "Layout":
        return Layout(self)


class Layout:
    """What a block's cuts ask, which outlasts its sums. Methods take the numbers of F cuts."""

    def __init__(self, cuts: Cuts) -> None:
        cells = cuts.cells
        self.table, self.keys = cells.table, cells.keys
        self.first, self.stop, self.end = cells.edges[:-1][cuts.segments], cuts.stop, cuts.end
        self.start, self.aside = cuts.start, cuts.aside
        self.bounds = cells.edges[1:] if cuts.start is None else cuts.counts.cumsum()

    def segment(self, cuts: Ints) -> Ints:
        return self.bounds.searchsorted(cuts, "right")

    def cell(self, cuts: Ints) -> Ints:
        """A cell of each cut's segment: the first on its right, where the cells are in order."""
        return cuts if self.start is None else gather(self.start, cuts)

    def goes_right(self, cuts: Ints, segment: Ints, cell: Ints) -> Mask:
        """Whether each cut sends right the given cell of its segment."""
        right: Mask = (cell >= self.cell(cuts)) & (cell < gather(self.stop, segment))
        return right
