"""What growth leaves behind, layer by layer, and how that lines up as trees.

Nodes are numbered as they are grown, with each node's children together.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, gather, placed, run_bounds
from namulab.base.runs import Runs
from namulab.base.thresholds import midpoints
from namulab.nodes.dataset import Dataset
from namulab.nodes.policies import POLICIES
from namulab.nodes.questions import Questions
from namulab.nodes.samples import Layer
from namulab.nodes.splits import Splits
from namulab.nodes.tree import LeafReason, Tree
from namulab.tree.gap_rules import gap_rules

_NONE = np.zeros(0, np.intp)


class Preorder(NamedTuple):
    """By number: each node's place among all the trees' nodes, its subtree's size, its parent."""

    places: Ints
    sizes: Ints
    parents: Ints


class Grown:
    """The record of some trees' growth. Each list has an entry for a layer, led by its numbers."""

    def __init__(self) -> None:
        self.count = 0
        self.reasons: list[tuple[Ints, Ints]] = []
        self.picked: list[Ints] = []
        self.asked: list[tuple[Ints, Splits, Ints, Floats]] = [
            (_NONE, Splits(Questions.of([]), _NONE, _NONE, _NONE), _NONE, np.zeros(0))
        ]
        self._nodes: list[tuple[Ints, Ints, Floats, Floats, Floats]] = []
        self._families: list[tuple[int, Ints]] = []  # The first child's number, and every parent.

    def add(self, layer: Layer, parents: Ints | None = None) -> None:
        """Record roots, or children. `parents` covers the empty children too."""
        self._nodes.append(
            (layer.number, layer.samples.sizes, layer.weight, layer.outcome, layer.impurity)
        )
        if parents is not None:
            self._families.append((self.count, parents))
        self.count += len(layer if parents is None else parents)

    def parents(self, layer: Layer) -> Ints:
        """The number of each node's parent, in the newest layer or a part of it."""
        if not layer.depth:
            return np.full(len(layer), -1)
        first, parents = self._families[-1]
        return gather(parents, layer.number - first)

    @cached_property
    def preorder(self) -> Preorder:
        """Ask only when growth has ended."""
        sizes, parents = np.ones(self.count, np.intp), np.full(self.count, -1)
        # Upward, count each subtree's nodes. Downward, a child follows its elder siblings'.
        for first, parent in reversed(self._families):
            parents[first : first + len(parent)] = parent
            np.add.at(sizes, parent, sizes[first : first + len(parent)].copy())
        before = sizes.cumsum() - sizes
        siblings = Runs(np.diff(run_bounds(parents)))
        places = before - siblings.spread(before[siblings.starts]) + 1
        is_root = parents < 0
        places[is_root] = sizes[is_root].cumsum() - sizes[is_root]
        for first, parent in self._families:
            places[first : first + len(parent)] += gather(places, parent)
        return Preorder(places, sizes, parents)

    def trees(
        self, data: Dataset, criterion: str, policy: str, fill_values: Floats | None
    ) -> list[Tree]:
        """A tree for each root, in order."""
        count, (places, subtree_sizes, parents) = self.count, self.preorder
        number, *columns = map(np.concatenate, zip(*self._nodes, strict=True))
        by_place = places[number]
        sizes, weight, outcome, impurity = (placed(each, by_place, count) for each in columns)
        if len(number) < count and not data.n_classes:
            empty = np.flatnonzero(sizes[places] == 0)
            outcome[places[empty]] = outcome[places[parents[empty]]]

        numbers, parts, met, above = zip(*self.asked, strict=True)
        number, n_missing = np.concatenate(numbers), np.concatenate(met)
        larger = _larger_children(parents, sizes[places])[number]
        splits = Splits.joined(parts)
        threshold = splits.questions.threshold
        threshold[:] = midpoints(threshold, np.concatenate(above))
        splits = gap_rules(splits, POLICIES[policy].gaps, n_missing, larger, fill_values)
        by_place = places[number]
        splits, n_missing = splits.moved(by_place, count), placed(n_missing, by_place, count)

        ends = np.arange(count) + placed(subtree_sizes, places, count)
        reasons, picked = self._leaf_reasons(places, sizes == 0), np.zeros(count, bool)
        picked[places[np.concatenate([_NONE, *self.picked])]] = True
        firsts = places[parents < 0].tolist()
        spans = [*map(slice, firsts, [*firsts[1:], count])]
        return [
            Tree(
                ends[at] - at.start,
                sizes[at],
                weight[at],
                outcome[at],
                impurity[at],
                reasons[at],
                picked[at],
                n_missing[at],
                own,
                criterion,
                policy,
                data.n_classes,
                data.n_levels,
                fill_values,
            )
            for at, own in zip(spans, splits.parted(spans), strict=True)
        ]

    def _leaf_reasons(self, places: Ints, is_empty: Mask) -> Ints:
        """A node may have passed one test and failed the next. An empty child had no test."""
        number, given = map(np.concatenate, zip(*self.reasons, strict=True))
        reasons = is_empty * np.uint8(LeafReason.NO_CANDIDATE)
        stopped = (given != 0).nonzero()[0]
        reasons[places[number[stopped]]] = given[stopped]
        return reasons


def _larger_children(parents: Ints, sizes: Ints) -> Ints:
    """By number, the branch of each node's child with the most rows: the last on a tie."""
    count = len(parents)
    numbers = np.arange(count)
    most, eldest = np.zeros(count + 1, np.int64), np.full(count + 1, count)
    np.maximum.at(most, parents, sizes.astype(np.int64) * count + numbers)
    np.minimum.at(eldest, parents, numbers)
    larger: Ints = (most % count - eldest)[:-1].astype(np.intp)
    return larger
