"""A flat array seen as runs of neighbours, such as the samples of one node after another's."""

import numpy as np

from namulab.base.arrays import Ints, Numbers, gather, running_sums

# `repeat` and `reduceat` guess wrong where each run ends, which costs as much as this many items.
_ITEMS_A_RUN_COSTS = 20
_FEWEST_SHORT_RUNS = 150


class Runs:
    """R runs of m = `count` items. Run r is from `starts[r]` up to `ends[r]`, and is not empty."""

    __slots__ = ("_owner", "are_short", "count", "ends", "sizes", "starts")

    def __init__(self, sizes: Ints, ends: Ints | None = None) -> None:
        self.sizes, self.ends = sizes, np.add.accumulate(sizes) if ends is None else ends
        self.starts = self.ends - sizes
        self.count = int(self.ends[-1]) if len(sizes) else 0
        self.are_short = len(sizes) > _FEWEST_SHORT_RUNS + self.count // _ITEMS_A_RUN_COSTS
        self._owner: Ints | None = None

    @property
    def owner(self) -> Ints:
        """(m,) each item's run."""
        if self._owner is None and self.are_short:
            self._owner = np.zeros(self.count, np.intp)
            self._owner[self.starts[1:]] = 1
            np.add.accumulate(self._owner, out=self._owner)
        elif self._owner is None:
            self._owner = np.arange(len(self.sizes)).repeat(self.sizes)
        return self._owner

    def spread(self, by_run: Numbers) -> Numbers:
        """Give each item its run's value: (..., R) → (..., m)."""
        return gather(by_run, self.owner, -1) if self.are_short else by_run.repeat(self.sizes, -1)

    def ranges(self, firsts: Ints) -> Ints:
        """Each run's items numbered from its own first."""
        numbers: Ints = self.spread(firsts - self.starts)
        numbers += np.arange(self.count)
        return numbers

    def total(self, by_item: Numbers) -> Numbers:
        """Sum over each run: (..., m) → (..., R)."""
        if not self.are_short or by_item.dtype.kind == "f":
            totals: Numbers = np.add.reduceat(by_item, self.starts, -1)
            return totals
        running = running_sums(by_item)
        totals = gather(running, self.ends, -1) - gather(running, self.starts, -1)
        return totals.astype(np.promote_types(by_item.dtype, np.intp), copy=False)
