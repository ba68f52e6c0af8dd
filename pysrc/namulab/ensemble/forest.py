"""Random forests (Breiman, 2001), and bagging, which is a forest whose nodes try every column.

for each tree:
    draw n rows from the n, with replacement
    grow a tree on them, each node trying `max_features` columns drawn at random
answer with the mean of the trees' answers
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from namulab.base import progress, seeded
from namulab.base.arrays import Floats, Ints, placed
from namulab.base.notices import InputError
from namulab.ensemble.members import Ensemble, EnsembleSettings, Grower, Member
from namulab.nodes.routing import route_checked
from namulab.tree import Dataset, Draw, Fitter, Settings, Tree


@dataclass(frozen=True)
class ForestSettings(EnsembleSettings):
    """`max_features` "auto" is scikit-learn's default: "sqrt" for classes, and all for numbers."""

    max_features: int | float | str | None = "auto"
    bootstrap: bool = True

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.bootstrap not in (True, False):
            choices, value = ["True", "False"], repr(self.bootstrap)
            raise InputError("setting_choice", name="bootstrap", choices=choices, value=value)

    def of_trees(self, n_classes: int, **changed: Any) -> Settings:
        if self.max_features == "auto":
            changed["max_features"] = "sqrt" if n_classes else None
        return super().of_trees(n_classes, **changed)


class Forest(Ensemble):
    """The totals are the sum of the trees' answers, and last the number of trees."""

    def votes(self, member: Member, X: Floats) -> Floats:
        (tree,) = member.trees
        return np.column_stack([route_checked(tree, X).mean(tree.answers), np.ones(len(X))])

    def answers_from(self, totals: Floats) -> Floats:
        """NaN for a row on which no tree has voted."""
        with np.errstate(invalid="ignore"):
            return totals[:, :-1] / totals[:, -1:]


def bootstrap(data: Dataset, seed: int, number: int, groups: Ints | None = None) -> Ints:
    """(n,) how often bootstrap `number` draws each row: as many rows or groups as there are."""
    rows = np.arange(len(data.y)) if data.weights is None else np.flatnonzero(data.weights)
    units, unit = (rows, slice(None)) if groups is None else np.unique_inverse(groups[rows])
    count = len(units)
    drawn = np.bincount(seeded.integers(count, count, seed, f"resample {number}"), minlength=count)
    return drawn[unit] if data.weights is None else placed(drawn[unit], rows, len(data.y))


def draw_of(times_drawn: Ints, seed: int | None = None) -> Draw:
    """A row that is drawn again counts for more, rather than standing twice."""
    rows = (times_drawn > 0).nonzero()[0]
    return Draw(rows, times_drawn[rows], seed)


def grown(trees: Iterator[Tree], done: int, count: int, stage: str = "grow") -> Iterator[Tree]:
    """The trees after the first `done` of `count`, with progress reported over them all."""
    for number in range(done, count):
        with progress.part(stage, number, count):
            tree = next(trees)
        yield tree


class ForestGrower(Grower):
    def __init__(self, data: Dataset, settings: ForestSettings) -> None:
        super().__init__(data, settings)
        self.ensemble = Forest(data.n_classes, np.zeros((data.n_classes or 1) + 1))
        self._bootstrap = settings.bootstrap
        self._fitter = Fitter(self.data, settings.max_bins)

    def grow(self, count: int) -> None:
        members = self.ensemble.members
        draws = map(self._draw, range(len(members), count))
        trees = self._fitter.fit(self.tree_settings, draws)
        members.extend(Member((tree,)) for tree in grown(trees, len(members), count))

    def times_drawn(self, number: int) -> Ints:
        """(n,) how often tree `number` drew each row. A row of no weight is never drawn."""
        return (
            bootstrap(self.data, self.seed, number) if self._bootstrap else (self.weights > 0) * 1
        )

    def columns_tried(self, number: int, node: int) -> Ints | None:
        """By a node of tree `number`. None at a leaf, and if every column is tried."""
        (tree,) = self.ensemble.members[number].trees
        return self._fitter.columns_tried(self.tree_settings, self._draw(number), tree, node)

    def _draw(self, number: int) -> Draw:
        return draw_of(self.times_drawn(number), self.seed_of(number))

    def task(self, number: int, totals: Floats, tree: int = 0) -> Dataset:
        return replace(self.data, weights=self.weights * self.times_drawn(number))

    def out_of_bag(self) -> Floats:
        """Each training row's answer by the trees that did not draw it; NaN if all of them did."""
        forest, X = self.ensemble, self.data.X
        totals = forest.totals(X, 0)
        for number, member in enumerate(forest.members):
            left_out = np.flatnonzero(self.times_drawn(number) == 0)
            totals[left_out] += forest.votes(member, X[left_out])
        return forest.answers_from(totals)


def fit_forest(data: Dataset, settings: ForestSettings) -> Ensemble:
    grower = ForestGrower(data, settings)
    grower.grow(settings.n_estimators)
    return grower.ensemble
