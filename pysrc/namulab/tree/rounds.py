"""Trees grown one round after another, where the next round needs only the rows' leaves.

Making a `Tree` and sending the rows down it costs more than growing a small one. So where it can,
this takes the leaves from the growth itself, and makes the trees of many rounds in one go.
"""

from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, placed
from namulab.nodes.criteria import CRITERIA
from namulab.nodes.policies import POLICIES, Gaps
from namulab.nodes.routing import route
from namulab.nodes.samples import Samples
from namulab.nodes.tree import Tree
from namulab.tree.cart import grow_cart
from namulab.tree.fitting import Draw, Fitter, columns_of
from namulab.tree.growth import Growth
from namulab.tree.settings import Settings


class Ends(NamedTuple):
    """Where the n rows end in a round's T trees, whose nodes are numbered from 0 to `n_nodes`.

    `share[i]` of `place[i]`, which is tree·n + row, ends at `node[i]`. Without the first two,
    each row has one end in each tree, in that order.
    """

    place: Ints | None
    share: Floats | None
    node: Ints
    n_nodes: int

    def total(self, by_place: Floats) -> Floats:
        """Of (T, n) terms, the sum over the rows that end at each node."""
        terms = (
            by_place.ravel() if self.share is None else by_place.ravel()[self.place] * self.share
        )
        return np.bincount(self.node, terms, self.n_nodes).astype(np.float64, copy=False)

    def mean(self, by_node: Floats) -> Floats:
        """Each row's mean over its ends: (T·n,)."""
        if self.place is None or self.share is None:
            return by_node[self.node]
        return np.bincount(self.place, by_node[self.node] * self.share).astype(
            np.float64, copy=False
        )


class Rounds:
    """Call `grow` for each round, and then `trees`."""

    def __init__(self, fitter: Fitter, settings: Settings) -> None:
        self._fitter, self._settings, data = fitter, settings, fitter.data
        is_cut_back = settings.max_leaf_nodes is not None or settings.ccp_alpha > 0
        is_shared = POLICIES[settings.missing].gaps is Gaps.SHARED
        self._ends_are_grown = fitter.shares_table(settings) and not (is_cut_back or is_shared)
        self._growth = Growth(
            data, CRITERIA[settings.criterion_for(data.n_classes)], settings.missing
        )
        self._trees: list[Tree] = []
        self._roots: Samples | None = None

    def grow(self, rows: Ints, targets: Floats, seed: int | None) -> Ends:
        """A tree on `rows` for each of (T, n) targets. All rounds have as many rows and trees."""
        fitter, settings, count = self._fitter, self._settings, len(self._fitter.data.y)
        if self._roots is None:
            draws = [Draw(rows, None, seed, each[rows]) for each in targets]
            if len(rows) < count or not self._ends_are_grown:
                self._trees += (trees := list(fitter.fit(settings, draws)))
                return _ends_in(trees, fitter.data.X)
            self._roots = fitter.roots(draws, settings)
            self._columns = columns_of(
                fitter.table(settings), fitter.data, settings, same_roots=True
            )
        growth, roots, first = self._growth, self._roots, self._growth.grown.count
        roots.y, growth.ends = targets.ravel(), np.empty(targets.size, np.intp)
        growth.plant(roots, settings.max_depth)
        grow_cart(
            growth,
            self._columns,
            settings,
            [settings.random_state if seed is None else seed] * len(targets),
        )
        return Ends(None, None, growth.ends - first, growth.grown.count - first)

    def trees(self) -> tuple[list[Tree], Ints]:
        """All the trees, and the number that `Ends` gave each node, counting on by round."""
        if self._roots is None:
            return self._trees, np.arange(sum(tree.node_count for tree in self._trees))
        places = self._growth.grown.preorder.places
        return self._growth.trees(), placed(np.arange(len(places)), places, len(places))


def _ends_in(trees: list[Tree], X: Floats) -> Ends:
    parts, n_nodes = [], 0
    for index, tree in enumerate(trees):
        routes = route(tree, X, training=True)
        parts.append((routes.row + index * len(X), routes.share, routes.node + n_nodes))
        n_nodes += tree.node_count
    place, share, node = map(np.concatenate, zip(*parts, strict=True))
    return Ends(place, share, node, n_nodes)
