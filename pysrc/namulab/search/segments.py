"""Reading chosen columns in chosen nodes afresh from the table, and putting them in order."""

from collections.abc import Iterator
from itertools import pairwise, starmap
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Ints, gather
from namulab.base.runs import Runs
from namulab.nodes.samples import Samples
from namulab.search.cells import Entries
from namulab.search.sorting import sorted_within
from namulab.search.table import BLOCK, SortedTable

# With fewer entries above their column's least value, it pays to leave the others out.
_DENSE_SHARE = 0.6


class Segments(NamedTuple):
    """G segments, each a run of entries; and every entry's code and place among the samples."""

    node: Ints
    column: Ints
    runs: Runs
    codes: Ints
    places: Ints

    def in_order(self, table: SortedTable, samples: Samples) -> Entries:
        node, column, runs, codes, places = self
        if np.count_nonzero(codes) < _DENSE_SHARE * len(codes):
            kept = (is_kept := codes != 0).nonzero()[0]
            codes, places = gather(codes, kept), gather(places, kept)
            sizes = runs.total(is_kept)
            left = sizes.nonzero()[0]
            node, column, runs = node[left], column[left], Runs(sizes[left])
        # Narrow numbers sort sooner, so places are counted within their nodes.
        starts = runs.spread(gather(samples.starts, node))
        code_bits = int(gather(table.n_codes, self.column).max() - 1).bit_length()
        place_bits = int(self.runs.sizes.max() - 1).bit_length()
        codes, within = sorted_within(runs, codes, places - starts, code_bits, place_bits)
        keys = runs.spread(table.segment_keys(node, column))
        keys += codes
        starts += within
        return Entries(keys, starts)


def read_segments(
    table: SortedTable, samples: Samples, node: Ints, column: Ints
) -> Iterator[Segments]:
    """Column `column[g]` of node `node[g]`, a block at a time."""
    if not len(node):
        return
    sizes = gather(samples.sizes, node)
    ends = np.add.accumulate(sizes, dtype=np.int64)
    n_blocks = int(ends[-1]) // (2 * BLOCK) + 1
    cuts = [int(ends[-1]) * part // n_blocks for part in range(1, n_blocks)]
    bounds: list[int] = ends.searchsorted(cuts).tolist() if cuts else []
    for block in starmap(slice, pairwise(sorted({0, *bounds, len(node)}))):
        runs = Runs(sizes[block])
        places = runs.ranges(gather(samples.starts, node[block]))
        cells = runs.spread(column[block] * len(table.X))
        cells += gather(samples.rows, places)
        yield Segments(node[block], column[block], runs, gather(table.codes, cells), places)
