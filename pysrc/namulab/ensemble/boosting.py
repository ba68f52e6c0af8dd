"""Gradient boosting (Friedman, 2001), with squared error for numbers and log loss for classes.

    start from the best constant
    for each round:
        residual = y − the answer so far
        grow a small regression tree on the residuals
        give each leaf the value that lowers its rows' loss most
        add `learning_rate` times that value to its rows' totals

For classes the totals are log-odds. Two classes need one total, and more need one each, with a
tree for each in every round.
"""

from dataclasses import dataclass, replace

import numpy as np

from namulab.base import progress, seeded
from namulab.base.arrays import Floats
from namulab.base.notices import InputError
from namulab.ensemble.members import Ensemble, EnsembleSettings, Grower, Member, softmax
from namulab.tree import Dataset, Draw, Fitter, Routes, Tree, route

# A class that no training row has would otherwise start at minus infinity.
_LEAST_SHARE = float(np.finfo(np.float64).eps)
# A leaf whose rows are all this sure of their classes takes no step.
_LEAST_CURVATURE = 1e-150


@dataclass(frozen=True)
class BoostingSettings(EnsembleSettings):
    """Each round learns from a `subsample` share of the rows, drawn without replacement."""

    max_depth: int | None = 3
    learning_rate: float = 0.1
    subsample: float = 1.0

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require_positive("learning_rate")
        self.require_positive("subsample", most=1)
        if self.criterion not in (None, "squared_error"):
            choices, value = ["squared_error"], repr(self.criterion)
            raise InputError("setting_choice", name="criterion", choices=choices, value=value)
        object.__setattr__(self, "criterion", None)


class Boosting(Ensemble):
    def votes(self, member: Member, X: Floats) -> Floats:
        return member.weight * np.hstack(
            [route(tree, X).mean(tree.answers) for tree in member.trees]
        )

    def answers_from(self, totals: Floats) -> Floats:
        if not self.n_classes:
            return totals
        return softmax(
            np.hstack([np.zeros_like(totals), totals]) if self.n_classes == 2 else totals
        )

    def importance_of(self, member: Member, tree: Tree) -> Floats:
        """Late rounds have little left to explain, and count for as little."""
        return tree.feature_importances * float(tree.decrease.sum())


class BoostingGrower(Grower):
    def __init__(self, data: Dataset, settings: BoostingSettings) -> None:
        super().__init__(data, settings)
        self._settings, n_classes = settings, data.n_classes
        self.targets = np.eye(n_classes)[data.y] if n_classes else data.y[:, None]
        """(n, totals): the number, or for each total whether the row is of its class."""
        start = np.average(self.targets, axis=0, weights=self.weights)
        if n_classes:
            start = np.log(np.maximum(start, _LEAST_SHARE))
            start = np.diff(start) if n_classes == 2 else start - start.mean()
            self.targets = self.targets[:, -len(start) :]
        self.ensemble = Boosting(n_classes, start)
        self.trees_in_a_member = len(start)
        self._totals = self.ensemble.totals(data.X)
        self._fitter = Fitter(replace(self.data, y=self.targets[:, 0], n_classes=0))

    def grow(self, count: int) -> None:
        members, rate = self.ensemble.members, self._settings.learning_rate
        for number in range(len(members), count):
            rows = np.flatnonzero(weights := self._weights_in(number))
            residuals = self.residuals(self._totals)
            seed = None if self.tree_settings.max_features is None else self.seed_of(number)
            draws = [Draw(rows, None, seed, y=each[rows]) for each in residuals.T]
            with progress.part("grow", number, count):
                trees = list(self._fitter.fit(self.tree_settings, draws))

            for place, tree in enumerate(trees):
                if self.data.n_classes:
                    ends = route(tree, self.data.X, training=True)
                    sums = self.newton_sums(ends, tree, residuals[:, place], weights)
                    trees[place] = replace(tree, outcome=self.newton_steps(*sums)[:, None])
            members.append(Member(tuple(trees), rate))
            self._totals += self.ensemble.votes(members[-1], self.data.X)

    def residuals(self, totals: Floats) -> Floats:
        """(n, totals). For both losses, this is the downhill slope of each row's loss."""
        residuals: Floats = self.targets - self.ensemble.answers_from(totals)[:, -totals.shape[1] :]
        return residuals

    def newton_sums(
        self, ends: Routes, tree: Tree, residuals: Floats, weights: Floats
    ) -> tuple[Floats, Floats]:
        """By node, the sums of its rows' residuals and of their losses' curvature.

        That is 1 for squared error. For log loss it is p(1 − p), and |residual| is p or 1 − p.
        """
        sizes = np.abs(residuals)
        curvature = sizes * (1 - sizes) if self.data.n_classes else 1.0
        return _by_node(tree, ends, weights * residuals), _by_node(tree, ends, weights * curvature)

    @property
    def newton_factor(self) -> float:
        """K trees a round would each make the whole correction, so each makes (K − 1)/K of it."""
        n_classes = self.data.n_classes
        return (n_classes - 1) / n_classes if n_classes > 2 else 1.0

    def newton_steps(self, slope: Floats, curvature: Floats) -> Floats:
        """Log loss has no formula for a leaf's best value, so one Newton step stands in."""
        is_usable = curvature >= _LEAST_CURVATURE
        return np.where(
            is_usable, self.newton_factor * slope / np.where(is_usable, curvature, 1), 0.0
        )

    def _weights_in(self, number: int) -> Floats:
        """0 for the rows that round `number` leaves out."""
        if self._settings.subsample == 1:
            return self.weights
        order = seeded.permutation(len(self.usable), self.seed, f"subsample {number}")
        weights = self.weights.copy()
        weights[self.usable[order[max(1, int(self._settings.subsample * len(order))) :]]] = 0
        return weights

    def task(self, number: int, totals: Floats, tree: int = 0) -> Dataset:
        residuals = self.residuals(totals)[:, tree]
        return replace(self.data, y=residuals, n_classes=0, weights=self._weights_in(number))


def _by_node(tree: Tree, ends: Routes, terms: Floats) -> Floats:
    """The sum of the rows' `terms` in each node. A leaf's is free of the others' rounding."""
    at_ends = np.bincount(ends.node, terms[ends.row] * ends.share, tree.node_count)
    before = np.concatenate([[0], at_ends.cumsum()])
    return np.where(tree.is_leaf, at_ends, before[tree.subtree_end] - before[:-1])


def fit_boosting(data: Dataset, settings: BoostingSettings) -> Ensemble:
    grower = BoostingGrower(data, settings)
    grower.grow(settings.n_estimators)
    return grower.ensemble
