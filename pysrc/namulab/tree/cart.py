"""CART (Breiman, Friedman, Olshen and Stone, 1984).

The textbook writes it as a recursion:

    grow(rows):
        1. if a stopping rule holds: return a leaf
        2. cut = the candidate with the greatest gain
        3. return a question, with grow(rows left of cut) and grow(rows right of cut)

`grow_cart` takes the same three steps, but each for a whole layer at once: all the nodes of one
depth, in one tree or in many. NumPy then does the looping.
"""

from collections.abc import Sequence

from namulab.nodes.policies import Gaps
from namulab.nodes.splits import NO_SURROGATES
from namulab.search import (
    Columns,
    Scoring,
    best_cuts,
    column_choice,
    find_surrogates,
)
from namulab.tree.growth import Growth
from namulab.tree.picks import Pick, Picks
from namulab.tree.settings import Settings
from namulab.tree.stopping import Limits


def grow_cart(
    growth: Growth,
    columns: Columns,
    settings: Settings,
    seeds: Sequence[int | None],
    picks: Sequence[Pick] = (),
) -> None:
    """Grow the trees that have been planted in `growth`, each with its seed.

    On a first reading, suppose that nothing is picked by hand: `by_hand` then changes nothing.
    """
    criterion, gaps, layer = growth.criterion, growth.gaps, growth.layer
    limits, by_hand = Limits(settings, growth), Picks(picks, growth)
    choice = column_choice(columns.table, settings.columns_tried(growth.data.X.shape[1]), seeds)

    # 1. Some nodes are leaves on sight: pure, too deep or too small.
    while layer := growth.stop(by_hand.spared(layer, limits.on_sight(layer))):
        # 2. Find the best cut of each of the others. Some have none, or none good enough.
        scoring = Scoring(criterion.decrease, gaps, *limits.of_children(layer))
        best = best_cuts(columns, layer, criterion.terms(layer), scoring, choice)
        reasons = by_hand.spared(layer, limits.after_search(layer, best))
        searched, layer = layer, growth.stop(reasons)
        if not layer:
            return

        # 3. Ask each cut as a question. The children are the next layer.
        questions, gap_branch, above = by_hand.questions(searched, reasons == 0, best)
        surrogates = NO_SURROGATES
        if gaps is Gaps.SET_ASIDE:
            surrogates, gap_branch = find_surrogates(columns, layer, questions)
        layer = growth.split(questions, gap_branch, surrogates=surrogates, above=above)
