"""AdaBoost (Freund and Schapire, 1997), for K classes as SAMME (Zhu, Zou, Rosset and Hastie, 2009).

for each round:
    grow a stump on the weighted rows
    ε = the share of the weight that it gets wrong
    α = ln((1 − ε)/ε) + ln(K − 1)
    multiply the weight of each row that it got wrong by exp(α)
answer with the class whose stumps have the most α
"""

import math
from dataclasses import dataclass, replace

import numpy as np

from namulab.base import progress
from namulab.base.arrays import Floats
from namulab.base.notices import InputError
from namulab.base.ties import TIE
from namulab.ensemble.members import Ensemble, EnsembleSettings, Grower, Member, softmax
from namulab.nodes.routing import route_checked
from namulab.tree import Dataset, Draw, Fitter, route


@dataclass(frozen=True)
class AdaBoostSettings(EnsembleSettings):
    """`learning_rate` multiplies each α."""

    n_estimators: int = 50
    max_depth: int | None = 1
    learning_rate: float = 1.0

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require_positive("learning_rate")


class AdaBoost(Ensemble):
    """A class's total is the α of the trees that vote for it."""

    def votes(self, member: Member, X: Floats) -> Floats:
        (tree,) = member.trees
        votes: Floats = (
            member.weight * np.eye(self.n_classes)[route_checked(tree, X).predictions(tree)]
        )
        return votes

    def scores_from(self, totals: Floats) -> Floats:
        """As in scikit-learn, a vote counts 1 for its class and −1/(K − 1) for each other."""
        shares = totals / np.maximum(totals.sum(axis=1, keepdims=True), np.finfo(np.float64).tiny)
        scores: Floats = shares - (1 - shares) / max(self.n_classes - 1, 1)
        return scores

    def answers_from(self, totals: Floats) -> Floats:
        return softmax(self.scores_from(totals) / max(self.n_classes - 1, 1))


class AdaBoostGrower(Grower):
    def __init__(self, data: Dataset, settings: AdaBoostSettings) -> None:
        if not data.n_classes:
            raise InputError("adaboost_needs_classes")
        super().__init__(data, settings)
        self.ensemble = AdaBoost(data.n_classes, np.zeros(data.n_classes))
        self.errors: list[float] = []
        """Each round's ε."""
        self.rate = settings.learning_rate
        self._totals = self.ensemble.totals(data.X)
        self._fitter = Fitter(replace(data, weights=None), settings.max_bins)

    def grow(self, count: int) -> None:
        data, members = self.data, self.ensemble.members
        while len(members) < count and not self.stop:
            weights = self.row_weights(self._totals)
            rows = np.flatnonzero(weights)
            seed = None if self.tree_settings.max_features is None else self.seed_of(len(members))
            with progress.part("grow", len(members), count):
                (tree,) = self._fitter.fit(self.tree_settings, [Draw(rows, weights[rows], seed)])

            predicted = route(tree, data.X).predictions(tree)
            error = float(weights[predicted != data.y].sum())
            if error == 0:
                self.stop, alpha = (
                    "perfect",
                    1.0,
                )  # As scikit-learn does, in place of infinity.
            elif error < (1 - 1 / data.n_classes) * (1 - TIE):
                alpha = self.rate * (math.log((1 - error) / error) + math.log(data.n_classes - 1))
            elif members:
                self.stop = "no_better_than_chance"
                return
            else:
                raise InputError("adaboost_no_better_than_chance")
            members.append(Member((tree,), alpha))
            self.errors.append(error)
            self._totals[np.arange(len(predicted)), predicted] += alpha

    def row_weights(self, totals: Floats) -> Floats:
        """They add up to 1, so raising the wrong rows is the same as lowering the right ones."""
        right = totals[self.usable, self.data.y[self.usable]]
        weights: Floats = self.weights.copy()
        weights[self.usable] *= np.exp(right.min() - right)
        return weights / float(weights.sum())

    def task(self, number: int, totals: Floats, tree: int = 0) -> Dataset:
        return replace(self.data, weights=self.row_weights(totals))


def fit_adaboost(data: Dataset, settings: AdaBoostSettings) -> Ensemble:
    grower = AdaBoostGrower(data, settings)
    grower.grow(settings.n_estimators)
    return grower.ensemble
