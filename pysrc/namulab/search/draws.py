"""Which columns each node tries, and in what order, which settles ties."""

from collections.abc import Sequence

import numpy as np

from namulab.base import seeded
from namulab.base.arrays import Ints, gather
from namulab.nodes.samples import Layer
from namulab.search.table import SortedTable, blocks


def column_choice(
    table: SortedTable, count: int | None, seeds: Sequence[int | None]
) -> "ColumnChoice":
    """For trees with these seeds, whose nodes try `count` columns, or else all."""
    if count is not None:
        return DrawnColumns(table, count, [seed or 0 for seed in seeds])
    return ColumnChoice(len(table.feature), seeds)


class ColumnChoice:
    """Every column is tried, the lowest first. A tree's seed shuffles that order."""

    def __init__(self, n_columns: int, seeds: Sequence[int | None]) -> None:
        self._ranks = None
        if any(seed is not None for seed in seeds):
            orders = {
                seed: seeded.permutation(n_columns, seed or 0, "column order") for seed in {*seeds}
            }
            self._ranks = np.array([orders[seed] for seed in seeds])

    def tried(self, layer: Layer) -> Ints | None:
        """(S, F), the columns of each node; or None for all."""
        return None

    def ranks(self, layer: Layer, node: Ints, column: Ints, tried: Ints | None) -> Ints:
        """The place of each column among those that its node `tried`."""
        return column if self._ranks is None else self._ranks[layer.tree[node], column]


class DrawnColumns(ColumnChoice):
    """Each node shuffles the columns and tries the first `count`.

    If all of those are constant in the node, it goes on to the first that is not, which takes the
    last place. A node's shuffle follows from its tree's seed and its path alone,
    whatever grows beside it.
    """

    def __init__(self, table: SortedTable, count: int, seeds: Sequence[int]) -> None:
        self._table, self._count = table, count
        self._starts = np.array(
            [seeded.counter_start(seed, "columns") for seed in seeds], np.uint64
        )

    def ranks(self, layer: Layer, node: Ints, column: Ints, tried: Ints | None) -> Ints:
        assert tried is not None
        places = np.empty((len(self._table.feature), len(layer)), np.min_scalar_type(self._count))
        places[tried.T, np.arange(len(layer))] = np.arange(self._count)[:, None]
        return gather(places, column * len(layer) + node).astype(np.intp)

    def tried(self, layer: Layer) -> Ints:
        table, samples = self._table, layer.samples
        names, starts = layer.name, self._starts[layer.tree]
        tried = shuffled(len(table.feature), self._count, names, starts)
        # Most nodes show at once, by their first and last rows, that some column varies.
        offsets = tried * len(table.X)
        first, last = (samples.rows[samples.starts + step] for step in (0, samples.sizes - 1))
        in_doubt = (
            gather(table.codes, offsets + first) == gather(table.codes, offsets + last)
        ).all(0)
        if in_doubt.any():
            nodes = in_doubt.nonzero()[0]
            varies = self._varies(layer.only(in_doubt))
            is_stuck = ~varies[tried[:, nodes], np.arange(len(nodes))].any(axis=0)
            nodes, varies = nodes[is_stuck], varies[:, is_stuck]
            order = shuffled(len(table.feature), len(table.feature), names[nodes], starts[nodes])
            place = np.take_along_axis(varies, order, axis=0).argmax(axis=0)
            tried[-1, nodes] = order[np.maximum(place, self._count - 1), np.arange(len(nodes))]
        return np.ascontiguousarray(tried.T)

    def _varies(self, layer: Layer) -> Ints:
        """(D, S): whether each column has two codes or more in each node."""
        samples, parts = layer.samples, []
        for codes in blocks(self._table.codes, len(samples.rows) // 8):
            codes = gather(codes, samples.rows, 1)
            differs = codes != gather(codes, samples.spread(samples.starts), 1)
            parts.append(np.logical_or.reduceat(differs, samples.starts, axis=1))
        return np.concatenate(parts)


def shuffled(n_columns: int, count: int, names: Ints, starts: Ints) -> Ints:
    """The first `count` columns of each node's shuffle, by Fisher and Yates: (count, S)."""
    nodes, steps = np.arange(len(names)), np.arange(count)[:, None]
    draws = seeded.uniform_at(names * n_columns + steps, starts)
    others = (steps + (draws * (n_columns - steps)).astype(np.intp)) * len(nodes) + nodes
    order = np.arange(n_columns, dtype=np.min_scalar_type(n_columns)).repeat(len(nodes))
    tried = np.empty((count, len(nodes)), np.intp)
    for step, other in enumerate(others):
        tried[step] = gather(order, other)
        order[other] = order[step * len(nodes) : (step + 1) * len(nodes)]
    return tried
