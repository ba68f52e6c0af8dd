"""Each column's table of levels against the target, in every node of a layer."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, gather, ranges, run_bounds
from namulab.base.notices import ColumnError
from namulab.nodes.samples import Layer

MOST_LEVELS = 2000
"""In one node. Merging keeps a p-value for every pair of them."""

GAP = -1

_SUMS_AT_ONCE = 2**20
_NARROW = 12  # Tables of up to so many slots are padded to one width, and go together.


class Tables(NamedTuple):
    """T tables of C slots. The levels that a node has come first, and the last slot is the gaps'.

    level  (T, C) the level in each slot, or `GAP`
    rows   (T, C) its rows; 0 in a slot that is not used
    sums   (T, C, K) each class's weight, or (T, C, 3) Σw, Σwz and Σwz², where z is the target in
           standard deviations from the node's mean
    """

    node: Ints
    column: Ints
    level: Ints
    rows: Ints
    sums: Floats


def contingency_tables(
    codes: Ints, n_levels: Ints, layer: Layer, n_classes: int
) -> Iterator[Tables]:
    """A batch at a time. `codes` is (d, n), in which a gap is its column's `n_levels`."""
    samples = layer.samples
    weights = np.ones(len(samples.rows)) if samples.weights is None else samples.weights
    if not n_classes:
        spread = np.sqrt(layer.impurity) + (layer.impurity == 0)
        z = (samples.y - samples.spread(layer.outcome[:, 0])) / samples.spread(spread)
        moments = weights, weights * z, weights * z**2

    def cells_of(column: int) -> tuple[Ints, Ints, Ints, Floats]:
        """The table, level, rows and sums of each level that occurs in a node."""
        width = int(n_levels[column]) + 1
        keys = samples.node_of.astype(np.int64) * width + gather(codes[column], samples.rows)
        if len(layer) * width > 4 * len(keys):
            every, keys = np.unique(keys, return_inverse=True)
        else:
            every, keys = np.arange(len(layer) * width), keys.astype(np.intp)
        rows = np.bincount(keys, minlength=len(every))
        if n_classes:
            sums = np.bincount(keys * n_classes + samples.y, weights, len(every) * n_classes)
        else:
            sums = np.column_stack([np.bincount(keys, each, len(every)) for each in moments])
        occurs = rows.nonzero()[0]
        node, level = np.divmod(every[occurs], width)
        level[level == width - 1] = GAP
        table = node + column * len(layer)
        return table, level, rows[occurs], sums.reshape(len(every), -1)[occurs].astype(np.float64)

    step = max(1, _SUMS_AT_ONCE // (len(layer) * _NARROW * (n_classes or 3)))
    for start in range(0, len(codes), step):
        parts = map(cells_of, range(start, min(start + step, len(codes))))
        yield from _padded(len(layer), *map(np.concatenate, zip(*parts, strict=True)))


def _padded(n_nodes: int, table: Ints, level: Ints, rows: Ints, sums: Floats) -> Iterator[Tables]:
    bounds = run_bounds(table)
    firsts, sizes = bounds[:-1], np.diff(bounds)
    column, node = (each.astype(np.intp) for each in np.divmod(table[firsts], n_nodes))
    if sizes.max() > MOST_LEVELS:
        too_many = {"levels": int(sizes.max()), "limit": MOST_LEVELS}
        raise ColumnError(
            "chaid_too_many_levels", column=int(column[sizes.argmax()]) + 1, **too_many
        )
    octave = np.ceil(np.log2(np.maximum(sizes + 1, _NARROW) / _NARROW))
    for own in set(octave.tolist()):
        alike = (octave == own).nonzero()[0]
        width = int(sizes[alike].max()) + 1
        step = max(1, _SUMS_AT_ONCE // (width * max(width, sums.shape[1])))
        for batch in np.split(alike, range(step, len(alike), step)):
            cells, shape = ranges(firsts[batch], sizes[batch]), (len(batch), width)
            slot = np.where(level[cells] == GAP, -1, cells - firsts[batch].repeat(sizes[batch]))
            at = np.arange(len(batch)).repeat(sizes[batch]), slot
            blanks = (
                np.full(shape, GAP),
                np.zeros(shape, np.intp),
                np.zeros((*shape, sums.shape[1])),
            )
            tables = Tables(node[batch], column[batch], *blanks)
            tables.level[at], tables.rows[at], tables.sums[at] = (
                level[cells],
                rows[cells],
                sums[cells],
            )
            yield tables
