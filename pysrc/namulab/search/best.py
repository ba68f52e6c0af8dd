"""Finding each node's best cut."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, filled, gather
from namulab.base.ties import TIE
from namulab.nodes.criteria.criterion import Terms
from namulab.nodes.policies import Gaps
from namulab.nodes.samples import Layer
from namulab.search.cells import Cells
from namulab.search.columns import Columns
from namulab.search.draws import ColumnChoice
from namulab.search.found import Asked, Contenders, Found, first_in_groups
from namulab.search.scores import NOT_A_CUT, AnyCuts, Scoring, limited, scored_cuts


class Best(NamedTuple):
    """The best cuts of S nodes.

    `decrease`, (S,), is what each node's best cut removes of its `loss`. It is negative where
    there is none: `NOT_A_CUT`, or the limit that barred them all.
    """

    decrease: Floats
    loss: Floats
    contenders: Contenders
    winners: Found
    places: Ints

    def asked(self, nodes: Mask) -> Asked:
        """The cuts of the marked nodes, which all have one."""
        return self.contenders.asked(self.winners.take(self.places[nodes]))


def best_cuts(
    columns: Columns, layer: Layer, terms: Terms, scoring: Scoring, choice: ColumnChoice
) -> Best:
    """For each node, the cut of greatest decrease over the columns that it tries.

    Of tied cuts, that of the column that `choice` ranks first wins, and then its first.
    """
    table, tolerance = columns.table, TIE * terms.loss
    contenders, best = Contenders(table), filled(len(layer), NOT_A_CUT, np.float64)
    tried = choice.tried(layer)
    if tried is None or scoring.gaps is Gaps.SET_ASIDE:  # Surrogates look at every column.
        columns.follow(layer)
    for cuts, scores in _scored(columns, layer, terms, scoring, tried):
        cuts.raise_best(best, scores)
        floors = np.maximum(best - tolerance, 0)
        contenders.add(cuts, scores, gather(floors, cuts.node))

    found = contenders.found()
    node = (found.above >> table.node_shift).astype(np.intp, copy=False)
    rank = choice.ranks(layer, node, table.columns_of(found.above), tried)
    if contenders.n_blocks > 1:  # A later block may have done better.
        rank = rank + len(table.feature) * (found.score < gather(floors, node))
    return Best(best, terms.loss, contenders, found, first_in_groups(node, rank, len(layer)))


def _scored(
    columns: Columns, layer: Layer, terms: Terms, scoring: Scoring, tried: Ints | None
) -> Iterator[tuple[AnyCuts, Floats]]:
    found = columns.search(layer, terms) if tried is None else columns.of_tried(tried, layer, terms)
    for each in found:
        if isinstance(each, Cells):
            yield from scored_cuts(each, scoring)
        else:
            yield each, limited(each, scoring.decrease(each), scoring)
