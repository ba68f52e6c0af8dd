"""Which columns each node tries, and in what order, which settles ties."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from namulab.base import seeded
from namulab.base.arrays import Floats, Ints, gather, run_bounds
from namulab.base.runs import Runs
from namulab.nodes.samples import Layer, Samples
from namulab.search.table import SortedTable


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
            self._ranks = np.array([_column_order(n_columns, seed or 0) for seed in seeds])

    def tried(self, layer: Layer) -> Ints | None:
        """(F, S), the columns of each node; or None for all."""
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
        places = np.empty(len(self._table.feature) * len(layer), np.min_scalar_type(self._count))
        nodes = np.arange(len(layer))
        for place, columns in enumerate(tried * len(layer)):
            places[columns + nodes] = place
        return gather(places, column * len(layer) + node).astype(np.intp)

    def tried(self, layer: Layer) -> Ints:
        table, samples, starts = self._table, layer.samples, self._starts[layer.tree]
        n_columns = len(table.feature)
        steps = np.arange(self._count + 1)[:, None]
        draws = seeded.uniform_at(layer.name * len(steps) + steps, starts)
        tried = _shuffled(n_columns, draws[:-1])

        # Most nodes show at once, by their first and last rows, that some column varies.
        offsets = tried * len(table.X)
        first, last = (samples.rows[samples.starts + step] for step in (0, samples.sizes - 1))
        in_doubt = (
            gather(table.codes, offsets + first) == gather(table.codes, offsets + last)
        ).all(0)
        if len(nodes := in_doubt.nonzero()[0]):
            varying, (_, word, bits) = self._varying_bits(samples, nodes), table.words
            drawn, places = gather(tried, nodes, 1), np.arange(len(nodes))
            own = gather(varying, word[drawn] * len(nodes) + places) & bits[drawn]
            stuck = (np.bitwise_or.reduce(own) == 0).nonzero()[0]
            # The next in the shuffle that varies is as likely to be any of those.
            varies = (gather(varying.T[stuck], word, 1) & bits) != 0
            node, column = np.divmod(varies.ravel().nonzero()[0], n_columns)
            bounds = run_bounds(node)
            stuck = nodes[stuck[node[bounds[:-1]]]]
            later = (draws[-1, stuck] * np.diff(bounds)).astype(np.intp)
            tried[-1, stuck] = column[bounds[:-1] + later]
        return tried

    def _varying_bits(self, samples: Samples, nodes: Ints) -> Ints:
        """(W, nodes): the bits of the table's `words` in which a node's rows differ."""
        runs = Runs(samples.sizes[nodes])
        rows = gather(samples.rows, runs.ranges(samples.starts[nodes]))
        words = gather(self._table.words[0], rows, 1)
        words ^= runs.spread(gather(words, runs.starts, 1))
        varying: Ints = np.bitwise_or.reduceat(words, runs.starts, 1)
        return varying


@lru_cache(maxsize=1)  # Every round of boosting asks again.
def _column_order(n_columns: int, seed: int) -> Ints:
    return seeded.permutation(n_columns, seed, "column order")


def _shuffled(n_columns: int, draws: Floats) -> Ints:
    """The start of each node's shuffle, by Fisher and Yates, from its uniform draws: (count, S)."""
    count, n_nodes = draws.shape
    steps = np.arange(count)[:, None]
    others = (steps + (draws * (n_columns - steps)).astype(np.intp)) * n_nodes + np.arange(n_nodes)
    order = np.arange(n_columns, dtype=np.min_scalar_type(n_columns)).repeat(n_nodes)
    tried = np.empty(draws.shape, np.intp)
    for step, other in enumerate(others):
        tried[step] = gather(order, other)
        order[other] = order[step * n_nodes : (step + 1) * n_nodes]
    return tried
