"""The rows of many nodes in one array, so that one NumPy call serves them all."""

import numpy as np

from namulab.base.arrays import Ints, Mask, Numbers
from namulab.layers.quick import kept_where


class Groups:
    """Row numbers, node after node. No node is empty.

    rows     (m,) row numbers
    sizes    (S,) rows in each node
    starts   (S,) where each node begins in `rows`
    node_of  (m,) the node at each position
    """

    def __init__(self, rows: Ints, sizes: Ints) -> None:
        self.rows = rows
        self.sizes = sizes
        self.starts = sizes.cumsum() - sizes
        self.node_of = np.arange(len(sizes)).repeat(sizes)

    @staticmethod
    def root(n_rows: int) -> "Groups":
        return Groups(np.arange(n_rows), np.array([n_rows]))

    def __len__(self) -> int:
        return len(self.sizes)

    def spread(self, by_node: Numbers) -> Numbers:
        """Give each position its node's value: (..., S) → (..., m)."""
        return by_node.repeat(self.sizes, axis=-1)

    def total(self, by_position: Numbers) -> Numbers:
        """Sum over each node: (m,) → (S,). Summing a mask counts it."""
        dtype = np.intp if by_position.dtype == bool else None
        totals: Numbers = np.add.reduceat(by_position, self.starts, dtype=dtype)
        return totals

    def running(self, terms: Numbers, totals: Numbers) -> Numbers:
        """Sums along (B, m) `terms` that restart at each node, in place.

        It is one `cumsum`, with each node's total cancelled where the next begins.
        """
        terms[:, self.starts[1:]] -= totals[:-1].astype(terms.dtype)
        return terms.cumsum(axis=1, out=terms)

    def turned(self, steps: Ints) -> Ints:
        """For (B, m): the flat place that lies `steps` further on, going round within the node."""
        place = np.arange(steps.shape[1]) + steps
        starts, sizes = self.spread(self.starts), self.spread(self.sizes)
        place += sizes * (place < starts) - sizes * (place >= starts + sizes)
        flat: Ints = place + np.arange(0, steps.size, steps.shape[1])[:, None]
        return flat

    def rows_of(self, node: int) -> Ints:
        return self.rows[self.starts[node] : self.starts[node] + self.sizes[node]]

    def only(self, nodes: Mask) -> "Groups":
        """Just the marked nodes."""
        if nodes.all():
            return self
        return Groups(kept_where(self.rows, self.spread(nodes)), self.sizes[nodes])

    def children(self, goes_left: Mask) -> "Groups":
        """Every node's left child, then every node's right child."""
        left_sizes = self.total(goes_left)
        rows = np.concatenate([kept_where(self.rows, goes_left), kept_where(self.rows, ~goes_left)])
        return Groups(rows, np.concatenate([left_sizes, self.sizes - left_sizes]))
