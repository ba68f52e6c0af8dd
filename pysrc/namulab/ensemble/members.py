"""What all ensembles share: a start, and members that each add their votes to it."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field, fields, replace
from numbers import Integral, Real
from typing import Any, Literal, NamedTuple

import numpy as np

from namulab.base import seeded
from namulab.base.arrays import Floats, Numbers
from namulab.base.notices import InputError
from namulab.base.ties import first_greatest
from namulab.nodes.routing import checked_rows
from namulab.tree import Dataset, Settings, Tree
from namulab.tree.training import training_weights

Stop = Literal["perfect", "no_better_than_chance"]


@dataclass(frozen=True)
class EnsembleSettings(Settings):
    """The settings of each tree, and how many members there are. Without a seed, the seed is 0.

    With `max_bins`, numbers are cut only at the edges of that many quantile bins.
    """

    n_estimators: int = 100
    max_bins: int | None = None

    def __post_init__(self) -> None:
        self.of_trees(0)  # Checks them.
        for name, least in {"n_estimators": 1, "max_bins": 2}.items():
            count = getattr(self, name)
            is_whole = isinstance(count, Integral) and not isinstance(count, bool)
            if not (is_whole and count >= least) and (name, count) != ("max_bins", None):
                raise InputError("setting_whole", name=name, least=least, value=repr(count))

    def of_trees(self, n_classes: int, **changed: Any) -> Settings:
        """As one tree takes them."""
        return Settings(
            **{each.name: getattr(self, each.name) for each in fields(Settings)} | changed
        )

    def require_positive(self, name: str, most: float = math.inf) -> None:
        value = getattr(self, name)
        is_number = isinstance(value, Real) and not isinstance(value, bool)
        if not (is_number and 0 < value <= most and math.isfinite(value)):
            code = "setting_positive" if most == math.inf else "setting_positive_share"
            raise InputError(code, name=name, value=repr(value))


class Member(NamedTuple):
    """One tree of a forest, or one round of boosting, which may have a tree for each class."""

    trees: tuple[Tree, ...]
    weight: float = 1.0  # of its votes: the learning rate, or AdaBoost's α


@dataclass(eq=False)
class Ensemble(ABC):
    """A row's totals are `start` plus every member's votes. Its answer follows from those."""

    n_classes: int
    start: Floats
    members: list[Member] = field(default_factory=list)

    @abstractmethod
    def votes(self, member: Member, X: Floats) -> Floats:
        """What one member adds to each row's totals: (n, len(start)). X has been checked."""

    @abstractmethod
    def answers_from(self, totals: Floats) -> Floats:
        """(n, K) class probabilities, or (n, 1) numbers."""

    @property
    def trees(self) -> list[Tree]:
        return [tree for member in self.members for tree in member.trees]

    def totals(self, X: Floats, count: int | None = None) -> Floats:
        """After the first `count` members, or after all."""
        X = checked_rows(self.members[0].trees[0], X) if self.members else X
        totals = np.tile(self.start, (len(X), 1))
        for member in self.members[:count]:
            totals += self.votes(member, X)
        return totals

    def answers(self, X: Floats, count: int | None = None) -> Floats:
        return self.answers_from(self.totals(X, count))

    def staged(self, X: Floats) -> Iterator[Floats]:
        """The answers after one member, after two, and so on."""
        totals = self.totals(X, 0)
        for member in self.members:
            totals = totals + self.votes(member, X)
            yield self.answers_from(totals)

    def predictions_from(self, answers: Floats) -> Numbers:
        """Each row's class code or number."""
        return first_greatest(answers) if self.n_classes else answers[:, 0]

    def importance_of(self, member: Member, tree: Tree) -> Floats:
        """(d,) what one tree adds to each column's importance."""
        return member.weight * tree.feature_importances

    @property
    def feature_importances(self) -> Floats:
        """(d,) each column's share of the decrease in impurity, as in scikit-learn."""
        parts = [self.importance_of(each, tree) for each in self.members for tree in each.trees]
        totals: Floats = np.sum(parts, axis=0)
        return totals / (totals.sum() or 1.0)


class Grower(ABC):
    """Adds members to `ensemble`. Member k depends only on the settings and on k, so growing more
    leaves the first ones as they were. `data` has the class weights among its own."""

    ensemble: Ensemble
    trees_in_a_member = 1
    stop: Stop | None = None
    """Why no more members can be added."""

    def __init__(self, data: Dataset, settings: EnsembleSettings, **changed: Any) -> None:
        self.data = replace(data, weights=training_weights(data, settings.of_trees(data.n_classes)))
        self.tree_settings = settings.of_trees(data.n_classes, class_weight=None, **changed)
        self.seed = settings.random_state or 0
        self.weights = np.ones(len(data.y)) if self.data.weights is None else self.data.weights
        self.usable = np.flatnonzero(self.weights)

    @abstractmethod
    def grow(self, count: int) -> None:
        """Until there are `count` members."""

    @abstractmethod
    def task(self, number: int, totals: Floats, tree: int = 0) -> Dataset:
        """What a tree of member `number` learns from, given the training rows' totals before it."""

    def seed_of(self, number: int) -> int:
        """The member's own seed, for the columns that its nodes try."""
        return int(seeded.integers(1, 2**31 - 1, self.seed, f"member {number}")[0])


def softmax(scores: Floats) -> Floats:
    by_class = np.ascontiguousarray(scores.T)  # NumPy is slow along a short last axis.
    odds = np.exp(by_class - np.maximum.reduce(by_class))
    shares: Floats = (odds / np.add.reduce(odds)).T
    return shares
