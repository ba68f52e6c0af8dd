"""Every candidate cut of some cells, with its score."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Mask, Numbers, gather
from namulab.base.ties import TIE
from namulab.nodes.criteria.criterion import Sides
from namulab.nodes.policies import Gaps
from namulab.search.binary import BinaryCuts
from namulab.search.cells import Cells
from namulab.search.cuts import Cuts
from namulab.search.dense import DenseCuts
from namulab.search.levels import MOST_LEVELS_TRIED_IN_FULL, ordered_by_mean, partitions

# The scores of cuts that are not allowed. A node's best score then says why it has no cut.
NOT_A_CUT, TOO_FEW_ROWS, TOO_LIGHT = -np.inf, -2.0, -1.0

AnyCuts = Cuts | DenseCuts | BinaryCuts


class Scoring(NamedTuple):
    """How to score a cut and to treat gaps; and by node, the least that a child may have."""

    decrease: Callable[[Sides], Floats]
    gaps: Gaps
    min_rows: Numbers | None = None
    min_weight: Floats | None = None


def scored_cuts(cells: Cells, scoring: Scoring) -> Iterator[tuple[Cuts, Floats]]:
    """Blocks of cuts with their decreases. A segment's cuts come in tie order."""
    table, gaps = cells.table, scoring.gaps
    aside = table.has_gaps and gaps in (Gaps.SET_ASIDE, Gaps.SHARED, Gaps.OWN_BRANCH)
    in_full = None
    if cells.has_categories:
        by_mean = cells.is_category
        if cells.terms.labels is not None:
            few = by_mean & (cells.sizes - cells.has_gap <= MOST_LEVELS_TRIED_IN_FULL)
            # Two cells have only one cut, which they have as they stand.
            in_full, by_mean = few & (cells.sizes > 2), by_mean > few
            in_full = in_full if in_full.any() else None
        cells = ordered_by_mean(cells, by_mean, gaps is Gaps.OWN_VALUE)
    gappy = cells.has_gap.nonzero()[0] if table.has_gaps else ()
    if not len(gappy) and in_full is None:
        cuts = Cuts(cells)
        yield cuts, limited(cuts, scoring.decrease(cuts), scoring)
        return

    # With a branch of their own, the gaps add to each cut what parting them from the rest gains.
    gap_alone, parting = None, np.zeros(len(cells.sizes))
    if gaps is Gaps.OWN_BRANCH and len(gappy):
        gap_alone = Cuts(cells, np.asarray(gappy), first=cells.edges[1:][gappy] - 1)
        parting[gappy] = np.where(gap_alone.other_weight > 0, scoring.decrease(gap_alone), 0)
    for cuts in _placements(cells, in_full, gaps, aside):
        scores = scoring.decrease(cuts)
        if gap_alone is not None:
            scores += cuts.spread(parting[cuts.segments])
        yield cuts, limited(cuts, scores, scoring)
    if gap_alone is not None:
        yield gap_alone, limited(gap_alone, parting[gappy], scoring)


def _placements(cells: Cells, in_full: Mask | None, gaps: Gaps, aside: bool) -> Iterator[Cuts]:
    """The cuts with the gaps on the right or aside, and then with the gaps on the left."""
    has_gap, stop = cells.has_gap, cells.edges[1:] - cells.has_gap
    in_order = np.ones(len(has_gap), bool) if in_full is None else ~in_full
    with_values = in_order & (cells.sizes > has_gap)
    if in_full is None and not aside:
        yield Cuts(cells)
    elif len(segments := (with_values if aside else in_order).nonzero()[0]):
        yield Cuts(cells, segments, stop=stop[segments] if aside else None, aside=aside)
    if in_full is not None:
        yield from partitions(cells, in_full.nonzero()[0], False, aside)
    if aside:
        return
    if gaps is Gaps.EITHER_SIDE and len(segments := (with_values & has_gap).nonzero()[0]):
        yield Cuts(cells, segments, stop=stop[segments])
    if in_full is not None:
        yield from partitions(cells, (in_full & has_gap).nonzero()[0], True, False)


def limited(cuts: AnyCuts, scores: Floats, scoring: Scoring) -> Floats:
    """The scores, with those of the cuts that would leave a child too small struck out."""

    def strike(side: Floats, other: Floats, least: Numbers, score: float) -> None:
        least = cuts.spread(gather(least * (1 - TIE), cuts.node))
        is_small = np.minimum(side, other) < least
        np.minimum(scores, score, out=scores, where=is_small)

    if scoring.min_weight is not None:
        least = scoring.min_weight / cuts.layer.weight * cuts.terms.weight
        strike(cuts.weight, cuts.other_weight, least, TOO_LIGHT)
    if scoring.min_rows is not None:
        side, whole = cuts.rows()
        strike(side, whole - side, scoring.min_rows, TOO_FEW_ROWS)
    cuts.strike_non_cuts(scores, NOT_A_CUT)
    return scores
