"""Keeping hold of the few cuts that may yet win, and turning the winners into questions."""

from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, filled, gather
from namulab.nodes.questions import Questions
from namulab.search.binary import BinaryCuts
from namulab.search.cuts import Layout
from namulab.search.scores import AnyCuts
from namulab.search.table import SortedTable

_NONE = np.zeros(0, np.intp)


class Found(NamedTuple):
    """F cuts. Each is number `cut` of block `block`, and lies between the keys `below` and `above`.

    If `below` is not of the cut's own segment, the cut comes after the column's least value.
    """

    block: Ints
    cut: Ints
    below: Ints
    above: Ints
    score: Floats

    def take(self, places: Ints) -> "Found":
        return Found._make([gather(array, places) for array in self])


class Asked(NamedTuple):
    """F cuts as questions, with each one's branch for gaps and its least value on the right.

    A threshold here is the greatest value on the left, which parts the node's rows as the midpoint
    will. The midpoints of a whole tree cost little more than those of one layer.
    """

    questions: Questions
    gap_branch: Ints
    above: Floats


class Contenders:
    """Gathers cuts from block after block, so that the blocks' sums can be let go."""

    def __init__(self, table: SortedTable) -> None:
        self._table = table
        self._parts: list[Found] = []
        self._layouts: dict[int, Layout | BinaryCuts] = {}
        self._gap_branches: list[int] = []

    def add(self, cuts: AnyCuts, scores: Floats, floors: Floats) -> None:
        """Keep the cuts that score at least their segment's floor."""
        kept = (scores >= cuts.spread(floors)).ravel().nonzero()[0]
        if not len(kept):
            return
        if layout := cuts.layout():
            self._layouts[len(self._parts)] = layout
        self._gap_branches.append(cuts.gap_branch)
        block = filled(len(kept), len(self._parts))
        self._parts.append(Found(block, kept, *cuts.keys_around(kept), gather(scores, kept)))

    @property
    def n_blocks(self) -> int:
        return len(self._parts)

    def found(self) -> Found:
        """Within a segment, the cuts stand in tie order."""
        if len(self._parts) == 1:
            return self._parts[0]
        keys = _NONE.astype(np.int64)
        parts = self._parts or [Found(_NONE, _NONE, keys, keys, np.zeros(0))]
        return Found._make(map(np.concatenate, zip(*parts, strict=True)))

    def asked(self, found: Found) -> Asked:
        table = self._table
        column, code = table.unpacked(found.above)
        # Counted from this segment's start, a key of another is negative or not below `code`.
        code_below = found.below - found.above + code
        code_below *= code_below.view(np.uint64) < code.astype(np.uint64)
        threshold, above = table.around(column, code_below.astype(np.intp, copy=False), code)
        if table.has_gaps:
            threshold[above == np.inf] = np.inf
        gap_branch = gather(np.array(self._gap_branches, np.intp), found.block)
        listed: tuple[Ints, Ints, Ints] = _NONE, _NONE, _NONE
        if self._layouts and len(sets := gather(table.is_category, column).nonzero()[0]):
            listed = self._level_sets(found, sets, threshold, gap_branch)
        if len(table.feature) > len(table.n_levels):
            threshold[table.is_indicator[column]] = np.inf
            column = table.feature[column]
        return Asked(Questions(column, threshold[:, None], *listed), gap_branch, above)

    def _level_sets(
        self, found: Found, sets: Ints, threshold: Floats, gap_branch: Ints
    ) -> tuple[Ints, Ints, Ints]:
        """The levels of the cuts at `sets`, as `Questions` lists them. Corrects the other two."""
        parts, block = [], found.block[sets]
        for number, layout in self._layouts.items():
            if len(mine := sets[block == number]):
                sizes, keys, right = layout.levels(found.cut[mine])
                parts.append((mine.repeat(sizes), keys, right))
        owner, keys, right = (
            parts[0] if len(parts) == 1 else map(np.concatenate, zip(*parts, strict=True))
        )
        column, code = self._table.unpacked(keys)
        branch = right.astype(np.intp)
        threshold[sets] = np.nan
        if self._table.has_gaps:
            is_gap = code == self._table.gap_code[column]
            gap_branch[owner[is_gap]] = branch[is_gap]
            owner, code, branch = owner[~is_gap], code[~is_gap], branch[~is_gap]
            # All the levels on one side ask "is missing", which always has the gaps on the right.
            count = len(threshold)
            on_right, in_all = np.bincount(owner, branch, count), np.bincount(owner, None, count)
            asks_missing = (in_all > 0) & ((on_right == 0) | (on_right == in_all))
            threshold[asks_missing], gap_branch[asks_missing] = np.inf, 1
            branch[asks_missing[owner]] = 0
        return owner, code - 1, branch


def first_in_groups(group: Ints, rank: Ints, n_groups: int) -> Ints:
    """For each group, the place of its least rank: the first on a tie, and any if it has none."""
    bits = len(group).bit_length()
    least = filled(n_groups, 2**63 - 1, np.int64)
    np.minimum.at(least, group, (rank.astype(np.int64, copy=False) << bits) + np.arange(len(group)))
    least &= 2**bits - 1
    return least.astype(np.intp, copy=False)
