"""A block of candidate cuts, and the sums on either side of each."""

from collections.abc import Callable, Iterator

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, Numbers, gather, ranges
from namulab.base.runs import Runs
from namulab.nodes.criteria.criterion import Sides, Spans
from namulab.search.cells import WHOLE_ROW, Cells, whole_shares
from namulab.search.many_classes import MANY_SUMS_AN_ENTRY, is_precise_by_entry


class Cuts:
    """A run of cuts in each of some `segments` of `cells`, in tie order. They are `Sides`.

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
        self.runs = cells.segments
        if segments is not None:
            first = cells.edges[segments] if first is None else first
            self.runs = Runs(self.stop - first)
            self.start = self.runs.ranges(first)
        self._weigh()

    def _weigh(self) -> None:
        self.weight, self.whole_weight = self.sums(self.cells.weight, self.terms.weight)
        self.other_weight = self.whole_weight - self.weight

    def spread(self, by_segment: Numbers) -> Numbers:
        return self.runs.spread(by_segment)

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
            yield from two_classes(self)
            return
        for classes, running in self.cells.by_class():
            yield self.sums(running, self.terms.totals[classes])

    def has_many_classes(self) -> bool:
        n_classes = len(self.terms.totals)
        if self.terms.labels is None or n_classes < MANY_SUMS_AN_ENTRY or not self.cells.is_sorted:
            return False
        is_quicker = (
            n_classes * len(self.cells.keys) >= MANY_SUMS_AN_ENTRY * self.cells.running(None)[-1]
        )
        return is_quicker and is_precise_by_entry(self.layer, self.terms)

    def class_sums(self, term: Callable[[Numbers], Numbers]) -> tuple[Floats, Floats, Floats]:
        if not self.has_many_classes():
            return class_sums_by_class(self, term)
        # Every entry is a side's if the gaps are. Otherwise the gaps stay behind in the rest.
        with_gaps = self.stop is self.end
        side, rest, whole, unit = self.cells.class_changes(term, with_gaps)
        whole = gather(whole, self.node)
        if self.aside:
            _, rest, *_ = self.cells.class_changes(term, True)
            whole += gather(rest, self.end) - gather(rest, self.stop)
        other = self.side(rest)
        other += self.spread(whole)
        return self.side(side) * unit, other * unit, self.spread(whole * unit)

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

    def strike_non_cuts(self, scores: Floats, score: float) -> None:
        scores[(self.other_weight == 0).nonzero()[0]] = score

    def best_by_segment(self, scores: Floats) -> Floats:
        return np.maximum.reduceat(scores, self.runs.starts)

    def raise_best(self, best: Floats, scores: Floats) -> None:
        """Raise each node's `best` to the greatest of its scores here."""
        if len(scores) > 8 * len(self.node):
            np.maximum.at(best, self.node, self.best_by_segment(scores))
        else:
            np.maximum.at(best, self.spread(self.node), scores)

    @property
    def gap_branch(self) -> int:
        return int(self.stop is self.end or self.aside)

    def keys_around(self, cuts: Ints) -> tuple[Ints, Ints]:
        """The keys of the cells before and after some of the cuts."""
        cell = cuts if self.start is None else gather(self.start, cuts)
        return gather(self.cells.keys, cell - 1), gather(self.cells.keys, cell)

    def layout(self) -> "Layout | None":
        """Unless there are no sets of levels among the cuts."""
        return Layout(self) if self.cells.has_categories else None


def two_classes(sides: Sides) -> list[tuple[Floats, Floats]]:
    """`Sides.class_weights` where `values` is the second class, and the first is the rest."""
    side, whole = sides.values()
    return [
        ((sides.weight - side)[None], (sides.whole_weight - whole)[None]),
        (side[None], whole[None]),
    ]


def class_sums_by_class(
    sides: Sides, term: Callable[[Numbers], Numbers]
) -> tuple[Floats, Floats, Floats]:
    """`Sides.class_sums`, by a pass for each class."""
    sums: list[Numbers] = []
    for side, whole in sides.class_weights():
        found = [np.add.reduce(term(weights)) for weights in (side, whole - side, whole)]
        sums = [*map(np.add, sums, found)] if sums else found
    return sums[0], sums[1], sums[2]


class Layout:
    """What a block's cuts ask, which outlasts its sums. Methods take the numbers of F cuts."""

    def __init__(self, cuts: Cuts) -> None:
        cells = cuts.cells
        self.table, self.keys = cells.table, cells.keys
        self.first, self.stop, self.end = cells.edges[:-1][cuts.segments], cuts.stop, cuts.end
        self.start, self.aside = cuts.start, cuts.aside
        self.bounds = cells.edges[1:] if cuts.start is None else cuts.runs.ends

    def levels(self, cuts: Ints) -> tuple[Ints, Ints, Mask]:
        """How many cells each cut's segment has; their keys; and whether each goes right."""
        segment = self.segment(cuts)
        first = self.first[segment]
        sizes = self.end[segment] - first
        cell = ranges(first, sizes)
        right = self.goes_right(cuts.repeat(sizes), segment.repeat(sizes), cell)
        return sizes, gather(self.keys, cell), right

    def segment(self, cuts: Ints) -> Ints:
        return self.bounds.searchsorted(cuts, "right")

    def goes_right(self, cuts: Ints, segment: Ints, cell: Ints) -> Mask:
        """Whether each cut sends right the given cell of its segment."""
        start = cuts if self.start is None else gather(self.start, cuts)
        right: Mask = (cell >= start) & (cell < gather(self.stop, segment))
        return right
