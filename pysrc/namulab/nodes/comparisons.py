"""The quick way down a tree, for the rows that meet nothing unusual on it.

Each round, every row that is still on its way answers one question and steps down to a child.
The loop therefore runs once for each depth, however many rows there are.
"""

from typing import TYPE_CHECKING

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, gather, placed, ranges
from namulab.nodes.policies import POLICIES, Gaps

if TYPE_CHECKING:
    from namulab.nodes.tree import Tree

STUCK = -1
"""The end of a row that needs more than a comparison or a listed level to go on."""

STEPS_BETWEEN_LOOKS = 3
_MOST_SLOTS_A_NODE = 64


class Comparisons:
    """A tree's questions in breadth-first order, with one more place for the rows that are stuck.

    A leaf's threshold is infinite, and it leads only to itself.
    """

    def __init__(self, tree: "Tree") -> None:
        questions, policy, order = tree.splits.questions, POLICIES[tree.policy], tree.breadth_first
        places, stuck = np.arange(tree.node_count + 1), tree.node_count
        self._nodes, self._depth = np.append(order, STUCK), tree.max_depth
        stays = np.append(tree.is_leaf[order], True)
        self._feature = np.maximum(tree.feature[self._nodes], 0)
        self._threshold = np.where(stays, np.inf, tree.threshold[self._nodes])
        self._first = np.where(stays, places, tree.first_child_place[self._nodes])
        gap_child: Ints | int = self._first + tree.splits.gap_branch[self._nodes]
        if policy.abstains or policy.gaps in (Gaps.SET_ASIDE, Gaps.SHARED):
            gap_child = stuck
        self._gap_child = np.where(stays, places, gap_child)

        # With categories, a node's `_first` is not its first child but its first slot in `_slots`.
        self._slots: Ints | None = None
        by_level = questions.lists_levels[self._nodes] & ~stays
        n_slots = np.where(by_level, np.array(tree.n_levels)[self._feature] + 1, 2)
        if questions.thresholds.shape[1] > 1 or n_slots.mean() > _MOST_SLOTS_A_NODE:
            self._depth, self._nodes = 0, np.array([STUCK])
        elif by_level.any():
            self._slots = ranges(self._first, n_slots)
            self._slots[by_level.repeat(n_slots)] = stuck
            self._by_level = by_level.astype(np.float64)
            self._threshold[by_level] = np.inf
            firsts = n_slots.cumsum() - n_slots + by_level  # A new level, −1, has the slot before.
            place = placed(places[:-1], order, stuck)[questions.owner]
            self._slots[firsts[place] + questions.level] = self._first[place] + questions.branch
            self._first = firsts

    def ends(self, X: Floats, rows: Ints, met_gap: Mask) -> Ints:
        """The leaf of each row, or `STUCK`. Marks who `met_gap`."""
        is_by_row = X.flags.c_contiguous
        cells, offsets = (X, self._feature) if is_by_row else (X.T, self._feature * len(X))
        starts, places = rows * X.shape[1] if is_by_row else rows, np.zeros_like(rows)
        ends, walking = np.empty_like(rows), np.arange(len(rows))
        for depth in range(1, self._depth + 1):
            cell = gather(offsets, places)
            cell += starts
            values = gather(cells, cell)
            if len(gaps := np.isnan(values).nonzero()[0]):
                values[gaps] = 0
            above, places = places, self._step(places, values)
            if len(gaps):
                places[gaps] = reached = gather(self._gap_child, asked := gather(above, gaps))
                met_gap[gather(walking, gather(gaps, (reached != asked).nonzero()[0]))] = True
            if depth % STEPS_BETWEEN_LOOKS:
                continue
            goes_on = above != places
            if 4 * np.count_nonzero(goes_on) < 3 * len(places):
                ends[walking] = places
                if not len(going := goes_on.nonzero()[0]):
                    break
                walking, starts, places = (
                    gather(each, going) for each in (walking, starts, places)
                )
        ends[walking] = places
        return gather(self._nodes, ends)

    def _step(self, places: Ints, values: Floats) -> Ints:
        steps = gather(self._first, places)
        steps += (values > gather(self._threshold, places)).view(np.uint8)
        if self._slots is None:
            return steps
        values *= gather(self._by_level, places)
        steps += values.astype(np.intp)
        return gather(self._slots, steps)
