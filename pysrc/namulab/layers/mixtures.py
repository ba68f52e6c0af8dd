"""How mixed each side of every cut is, for criteria that add up one term for each class."""

from collections.abc import Iterable, Iterator

from namulab.base.arrays import Floats, Ints, Numbers
from namulab.layers.crossings import Crossings, Term
from namulab.layers.quick import gather
from namulab.layers.sums import Sums

Mixtures = tuple[Floats, Floats, Floats]


def mixtures(term: Term, left: Sums, node: Sums) -> Mixtures:
    """term(W) − Σ term(a class's weight): left of each cut, right of it, and in its node.

    The first two are fresh arrays.
    """
    if isinstance(left.stats, RowByRow):
        return left.stats.mixtures(term, left.weight, node.weight)
    first_left, first_total = left.weight, node.weight
    on_left, on_right, in_node = _each_side(term, left.weight, node.weight)
    for weight, total in zip(left.stats, node.stats, strict=True):
        first_left, first_total = first_left - weight, first_total - total
        terms = _each_side(term, weight, total)
        on_left, on_right, in_node = on_left - terms[0], on_right - terms[1], in_node - terms[2]
    terms = _each_side(term, first_left, first_total)
    return on_left - terms[0], on_right - terms[1], in_node - terms[2]


def is_quick_to_mix(left: Sums) -> bool:
    """Whether `mixtures` would cost less than a pass for each class, and be precise."""
    return isinstance(left.stats, RowByRow)


def _each_side(term: Term, left: Numbers, node: Numbers) -> Mixtures:
    return term(left), term(node - left), term(node)


class RowByRow:
    """The running class weights along B columns' `order`, (B, m), to serve as `Sums.stats`.

    Its `mixtures` cost the same for a hundred classes as for ten. The last `ahead` rows of each
    node, if given as (B, m), count as left of every cut.
    """

    def __init__(
        self, by_class: Iterable[Numbers], order: Ints, crossings: Crossings, ahead: Ints | None
    ) -> None:
        self._by_class, self._order, self._crossings = by_class, order, crossings
        self._ahead = ahead

    def __iter__(self) -> Iterator[Numbers]:
        return iter(self._by_class)

    def mixtures(self, term: Term, left_weight: Numbers, node_weight: Numbers) -> Mixtures:
        crossings = self._crossings
        groups = crossings.layer.groups
        if self._ahead is None:
            left, right, node = crossings.negated_terms(term, self._order)
        else:
            # Turn each node round so that those rows come first, and turn the results back.
            turned = gather(self._order, groups.turned(-self._ahead))
            left, right, node = crossings.negated_terms(term, turned)
            back = groups.turned(self._ahead)
            left, right = gather(left, back), gather(right, back)
        left += term(left_weight)
        right += term(node_weight - left_weight)
        return left, right, groups.spread(node + term(crossings.layer.sums.weight))
