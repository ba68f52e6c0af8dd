"""Regrouping a layer's samples into its children, given each sample's branch."""

import numpy as np

from namulab.base.arrays import Ints, ranges
from namulab.nodes.samples import Samples
from namulab.nodes.splits import SHARED

_TWO_BRANCHES = np.arange(2)


def by_branch(samples: Samples, branch: Ints) -> tuple[Samples, Ints, Ints]:
    """The children that have samples, with each one's parent and branch.

    They stand in order of branch, so that sorted columns need only be partitioned.
    """
    count = len(samples.sizes)
    sizes = np.bincount(branch * count + samples.node_of)
    (occupied,) = sizes.nonzero()
    branches, parents = np.divmod(occupied, count)
    order = branch.astype(np.min_scalar_type(branches[-1])).argsort(kind="stable")
    return samples.take(order, sizes[occupied]), parents, branches


def in_two(samples: Samples, branch: Ints) -> tuple[Samples, Ints, Ints]:
    """`by_branch`, sooner, where every node has samples for exactly two."""
    nodes, right, n_right = np.arange(len(samples.sizes)), branch != 0, samples.total(branch)
    order = np.concatenate(((~right).nonzero()[0], right.nonzero()[0]))
    children = samples.take(order, np.concatenate((samples.sizes - n_right, n_right)))
    return children, np.concatenate((nodes, nodes)), _TWO_BRANCHES.repeat(len(nodes))


def shared_out(samples: Samples, branch: Ints, n_children: Ints) -> tuple[Samples, Ints]:
    """Put a copy of each `SHARED` sample in every branch, weighed as the other samples went."""
    is_shared, firsts = branch == SHARED, n_children.cumsum() - n_children
    weights = np.ones(len(branch)) if samples.weights is None else samples.weights
    child = samples.spread(firsts) + np.maximum(branch, 0)
    by_child = np.bincount(child, weights * ~is_shared, n_children.sum())
    answered = by_child / np.add.reduceat(by_child, firsts).repeat(n_children)

    copies = np.where(is_shared, samples.spread(n_children), 1)
    places, child = np.arange(len(branch)).repeat(copies), ranges(child, copies)
    parts = np.where(is_shared[places], answered[child], 1)
    kept = weights[places] * parts > 0
    places, parts, node = places[kept], parts[kept], samples.node_of[places[kept]]
    copied = samples.take(places, np.bincount(node))
    copied.weights = weights[places] * parts
    copied.shares = parts if copied.shares is None else copied.shares * parts
    return copied, child[kept] - firsts[node]
