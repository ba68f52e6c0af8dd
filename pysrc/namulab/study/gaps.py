"""Blanking cells of a table, and what each policy then makes of it."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

import numpy as np

from namulab.base import seeded
from namulab.base.arrays import Floats, Mask, Numbers
from namulab.base.progress import part
from namulab.study.metrics import answered, score
from namulab.tree import POLICIES, Dataset, Tree, route

Grower = Callable[[Dataset, str], Tree]
"""Grows a tree on some rows under the named policy."""


class Cause(NamedTuple):
    """The rows that may lose cells: those of one `level`, or else those `above` a value.

    `feature` None means the target, which is how a leak is made.
    """

    feature: int | None
    level: int | None = None
    above: float = -np.inf

    def holds(self, data: Dataset) -> Mask:
        values = data.y if self.feature is None else data.X[:, self.feature]
        met: Mask = values > self.above if self.level is None else values == self.level
        return met


ANY_ROW = Cause(None)


def typical_cause(train: Dataset, feature: int | None) -> Cause:
    """A column's or the target's commonest level, or else its upper half."""
    values: Numbers = train.y if feature is None else train.X[:, feature]
    present = values[~np.isnan(values)]
    if train.n_classes if feature is None else train.n_levels[feature]:
        return Cause(feature, int(np.bincount(present.astype(np.intp), minlength=1).argmax()))
    if not len(present):
        return Cause(feature, above=0.0)
    ordered = np.sort(present)
    # Where half of the rows share the greatest value, the median would leave none above it.
    lower = min((len(ordered) - 1) // 2, max(int(ordered.searchsorted(ordered[-1])) - 1, 0))
    return Cause(feature, above=float(ordered[lower]))


@dataclass(frozen=True)
class Blanking:
    """Blanks each of `columns` in the share `rate` of the rows that meet `cause`.

    A column is listed as its features, since one-hot encoding makes several that go blank
    together. Under one seed, a higher rate blanks all that a lower one does.
    """

    columns: Sequence[Sequence[int]]
    rate: float
    cause: Cause = ANY_ROW
    seed: int = 0

    def apply(self, data: Dataset, purpose: str) -> Dataset:
        """A copy of `data` with the gaps. Each `purpose` draws its own rows."""
        X, exposed = data.X.copy(order="F"), np.flatnonzero(self.cause.holds(data))
        count = int(self.rate * len(exposed) + 0.5)
        for features in self.columns if count else ():
            draws = seeded.uniform(len(exposed), self.seed, f"{purpose} gaps {features[0]}")
            rows = exposed[draws <= np.partition(draws, count - 1)[count - 1]]
            X[np.ix_(rows, features)] = np.nan
        return replace(data, X=X)

    def singles_out(self, train: Dataset) -> bool:
        """Whether a training cell is blanked, while other rows do not meet `cause`."""
        is_new = self.gaps(self.apply(train, "training")) & ~self.gaps(train)
        return bool(is_new.any() and not self.cause.holds(train).all())

    def gaps(self, data: Dataset) -> Mask:
        """(n, columns) which of the cells that this may blank are blank in `data`."""
        return np.isnan(data.X[:, [features[0] for features in self.columns]])


class PolicyScores(NamedTuple):
    """Held-out scores, each None where the policy refuses.

    before   no cells blanked
    after    cells blanked in the training and the held-out rows alike
    in_use   cells blanked in the training rows only
    """

    policy: str
    before: float | None
    after: float | None
    in_use: float | None
    abstained: int
    tree: Tree | None


def grown_as(policy: str) -> str:
    """The policy that grows the same tree. Abstaining changes only how rows are predicted."""
    return "learned" if POLICIES[policy].abstains else policy


def most_telling_row(trees: Sequence[Tree], X: Floats, blanked: Floats) -> int:
    """Of the rows of X with the fewest gaps, the one that most divides `trees` once blanked."""
    routes = [route(tree, blanked) for tree in trees]
    answers = [ends.predictions(tree) for tree, ends in zip(trees, routes, strict=True)]
    new_levels = np.sum([ends.met_new_level for ends in routes], axis=0)
    disagreements = np.count_nonzero(np.diff(np.sort(answers, axis=0), axis=0), axis=0)
    return int(np.lexsort((new_levels, -disagreements, np.isnan(X).sum(axis=1)))[0])


def compare_policies(
    train: Dataset,
    held_out: Dataset,
    blanking: Blanking,
    grow: Grower,
    metric: str,
    policies: Sequence[str],
) -> list[PolicyScores]:
    """Every policy meets the very same gaps."""
    blanked_train, blanked = blanking.apply(train, "training"), blanking.apply(held_out, "held-out")
    steps = itertools.count()

    @cache
    def trees(policy: str) -> list[Tree | None]:
        """The trees without and with the blanked cells."""
        if grown_as(policy) != policy:
            return [tree and replace(tree, policy=policy) for tree in trees(grown_as(policy))]
        return [grown(rows, policy) for rows in (train, blanked_train)]

    def grown(rows: Dataset, policy: str) -> Tree | None:
        with part("grow", next(steps), 2 * len(set(map(grown_as, policies)))):
            return None if _refuses(policy, rows.X) else grow(rows, policy)

    compared = []
    for policy in policies:
        whole_tree, tree = trees(policy)
        before, _ = _score(metric, whole_tree, held_out)
        after, abstained = _score(metric, tree, blanked)
        in_use, _ = _score(metric, tree, held_out)
        compared.append(PolicyScores(policy, before, after, in_use, abstained, tree))
    return compared


def _refuses(policy: str, X: Floats) -> bool:
    return POLICIES[policy].refuses and bool(np.isnan(X).any())


def _score(metric: str, tree: Tree | None, data: Dataset) -> tuple[float | None, int]:
    """The score, and how many rows abstained. They count, with their fallback answers."""
    if tree is None or _refuses(tree.policy, data.X):
        return None, 0
    routes = route(tree, data.X)
    return score(metric, *answered(tree, routes), data), int(routes.abstained.sum())
