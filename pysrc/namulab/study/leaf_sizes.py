"""The trees of rising values of `min_samples_leaf`, each grown from the one before.

A larger least size only rules cuts out. So a best cut whose children are large enough is still the
best, and only the branches under the other cuts have to be grown again.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from namulab.base.arrays import Ints, placed, ranges
from namulab.nodes.policies import Gaps
from namulab.nodes.splits import Splits
from namulab.study.curves import Trials, tried_on
from namulab.tree import POLICIES, Dataset, Draw, Fitter, LeafReason, Settings, Tree

_LEAF_SIZES = (1, 2, 3, 5, 10, 20, 50, 100, 200, 500)
# A large table is tried with leaf sizes that are further apart.
_SPARSE_LEAF_SIZES = (1, 3, 10, 30, 100, 300, 1000, 3000, 10_000)
_SMALL_TABLE_CELLS = 50_000

_BY_NODE = (
    "n_node_samples",
    "weighted_n_node_samples",
    "outcome",
    "impurity",
    "leaf_reason",
    "picked",
    "n_missing",
)


def leaf_sizes(data: Dataset) -> list[int]:
    """Round values of `min_samples_leaf`, up to half the rows."""
    rows = len(data.y)
    is_small = rows <= 2 * _LEAF_SIZES[-1] and data.X.size <= _SMALL_TABLE_CELLS
    sizes = _LEAF_SIZES if is_small else _SPARSE_LEAF_SIZES
    return [size for size in sizes if size <= max(rows // 2, 1)]


def grown_by_leaf_size(first: Trials, settings: Settings, sizes: Sequence[int]) -> Iterator[Trials]:
    """For each of the rising `sizes`, the tree that `fit_tree` gives, tried on its own rows.

    `first` is that of the least size.
    """
    data, trials = first.data, first
    fitter = Fitter(data)
    yield first
    for size in sizes[1:]:
        sized, (last,) = replace(settings, min_samples_leaf=size), trials.each
        if _grows_alone(settings):
            tree = _regrown(last.tree, last.routes.node, size, fitter, sized)
        else:
            (tree,) = fitter.fit(sized, [Draw(np.arange(len(data.y)))])
        yield (trials := tried_on(tree, data))


def _grows_alone(settings: Settings) -> bool:
    """Whether a branch is just the tree of its own rows, with each row counted once in a leaf."""
    policy, plain = POLICIES[settings.missing], Settings()
    harmless = ("criterion", "missing", "min_samples_leaf", "random_state")
    return (
        policy.gaps in (Gaps.EITHER_SIDE, Gaps.OWN_VALUE)
        and not policy.abstains
        and settings == replace(plain, **{name: getattr(settings, name) for name in harmless})
    )


def _regrown(tree: Tree, ends: Ints, size: int, fitter: Fitter, settings: Settings) -> Tree:
    """`ends` are those of the training rows in `tree`."""
    is_barred = np.zeros(tree.node_count, bool)
    is_barred[tree.parent[1:][tree.n_node_samples[1:] < size]] = True
    is_kept = tree.count_ancestors(is_barred) == 0
    trunk = tree.collapsed(is_barred, LeafReason.MIN_SAMPLES_LEAF)
    stumps = np.flatnonzero(is_barred & is_kept & (tree.n_node_samples >= 2 * size))
    if not len(stumps):
        return trunk
    order = ends.argsort()
    starts, stops = ends[order].searchsorted([stumps, tree.subtree_end[stumps]]).tolist()
    draws = [Draw(np.sort(order[start:stop])) for start, stop in zip(starts, stops, strict=True)]
    return _grafted(trunk, is_kept.cumsum()[stumps] - 1, list(fitter.fit(settings, draws)))


def _grafted(trunk: Tree, leaves: Ints, branches: list[Tree]) -> Tree:
    """The trunk with a branch in the place of each of these leaves."""
    counts = np.array([branch.node_count for branch in branches])
    firsts = np.append(0, placed(counts, leaves, trunk.node_count, 1).cumsum())
    places = np.append(firsts[:-1], ranges(firsts[leaves], counts))
    places[leaves] = -1
    parts, count = [trunk, *branches], int(firsts[-1])
    ends = np.concatenate([branch.subtree_end for branch in branches])
    ends = np.append(firsts[trunk.subtree_end], ends + firsts[leaves].repeat(counts))
    by_node: dict[str, Any] = {
        name: placed(np.concatenate([getattr(part, name) for part in parts]), places, count)
        for name in _BY_NODE
    }
    return replace(
        trunk,
        subtree_end=placed(ends, places, count),
        splits=Splits.joined([part.splits for part in parts]).moved(places, count),
        **by_node,
    )
