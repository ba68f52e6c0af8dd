"""A tree whose every cut was drawn by hand on a plane of two columns."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, TypedDict

import numpy as np

from namulab.base.arrays import Mask
from namulab.tree import Dataset, Pick, Settings, Tree, fit_tree


class Cut(TypedDict):
    """A line across the node at `path`. `axis` is 0 for x. Categories stand at 0, 1, 2…"""

    path: str
    axis: int
    threshold: float


class Box(NamedTuple):
    """A node. For each axis, `bounds` are its edges and `spans` its rows' least and greatest.

    An edge is None where no cut bounds it.
    """

    path: str
    bounds: list[tuple[float | None, float | None]]
    spans: list[tuple[float, float]]
    cut: Cut | None


def boxes_of(data: Dataset, cuts: Sequence[Cut]) -> list[Box]:
    """The nodes that the cuts make. A cut with all its rows on one side makes none."""
    by_path, boxes = {cut["path"]: cut for cut in cuts}, []
    unbounded: list[tuple[float | None, float | None]] = [(None, None)] * 2
    waiting: list[tuple[str, list[tuple[float | None, float | None]], Mask]]
    waiting = [("", unbounded, np.ones(len(data.y), bool))]
    while waiting:
        path, bounds, rows = waiting.pop()
        spans = [(float(x.min()), float(x.max())) for x in data.X[rows].T]
        cut = by_path.get(path)
        if cut and not spans[cut["axis"]][0] <= cut["threshold"] < spans[cut["axis"]][1]:
            cut = None
        boxes.append(Box(path, bounds, spans, cut))
        if cut:
            axis, at = cut["axis"], cut["threshold"]
            left, (low, high) = data.X[:, axis] <= at, bounds[axis]
            for turn, side, edges in (("R", ~left, (at, high)), ("L", left, (low, at))):
                narrowed = [edges if each == axis else bounds[each] for each in range(2)]
                waiting.append((path + turn, narrowed, rows & side))
    return boxes


def tree_of(data: Dataset, boxes: Sequence[Box]) -> Tree:
    """The tree with just these cuts."""

    def pick(cut: Cut) -> Pick:
        path, axis, threshold = cut["path"], cut["axis"], float(cut["threshold"])
        if data.n_levels[axis]:
            return Pick(path, axis, None, tuple(range(math.floor(threshold) + 1)))
        return Pick(path, axis, threshold)

    tree = fit_tree(data, Settings(max_depth=0), [pick(box.cut) for box in boxes if box.cut])
    # Where every question is picked, a mark on each would say nothing.
    return replace(tree, picked=np.zeros_like(tree.picked))


def cart_of_size(data: Dataset, leaves: int) -> Tree:
    """CART's tree with as many leaves, best split first. It has fewer if it needs no more."""
    return fit_tree(data, Settings(max_leaf_nodes=leaves) if leaves > 1 else Settings(max_depth=0))
