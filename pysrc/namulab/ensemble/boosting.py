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
from itertools import pairwise

import numpy as np

from namulab.base import progress, seeded
from namulab.base.arrays import Floats, Ints, Numbers
from namulab.base.notices import InputError
from namulab.ensemble.members import Ensemble, EnsembleSettings, Grower, Member, softmax
from namulab.nodes.routing import route_checked
from namulab.tree import POLICIES, Dataset, Fitter, Routes, Tree
from namulab.tree.rounds import Rounds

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
            [route_checked(tree, X).mean(tree.answers) for tree in member.trees]
        )

    def answers_from(self, totals: Floats) -> Floats:
        if not self.n_classes:
            return totals
        return softmax(totals * np.array([0, 1]) if self.n_classes == 2 else totals)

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
        self._fitter = Fitter(
            replace(self.data, y=self.targets[:, 0], n_classes=0), settings.max_bins
        )

    def grow(self, count: int) -> None:
        members = self.ensemble.members
        while POLICIES[self._settings.missing].abstains and len(members) < count:
            # A row that abstains is answered above its leaf, which only the finished tree can do.
            before = self._totals
            self._grow(len(members) + 1)
            self._totals = before + self.ensemble.votes(members[-1], self.data.X)
        self._grow(count)

    def _grow(self, count: int) -> None:
        members, rate = self.ensemble.members, self._settings.learning_rate
        rounds, totals, sums = Rounds(self._fitter, self.tree_settings), self._totals.copy(), []
        for number in range(len(members), count):
            weights, residuals = self._weights_in(number), self.residuals(totals).T
            seed = None if self.tree_settings.max_features is None else self.seed_of(number)
            with progress.part("grow", number, count):
                ends = rounds.grow(weights.nonzero()[0], residuals, seed)
            slope, curvature = map(ends.total, self._newton_terms(residuals, weights))
            totals += (
                rate * ends.mean(self.newton_steps(slope, curvature)).reshape(len(residuals), -1).T
            )
            sums.append((slope, curvature))
        if sums:
            trees, self._totals = self._with_steps(*rounds.trees(), sums), totals
            members += [
                Member(each, rate)
                for each in zip(*[iter(trees)] * self.trees_in_a_member, strict=True)
            ]

    def _with_steps(
        self, trees: list[Tree], nodes: Ints, sums: list[tuple[Floats, Floats]]
    ) -> list[Tree]:
        """The trees, with the Newton step of each node's rows in place of their mean residual."""
        if not self.data.n_classes:
            return trees
        bounds = np.cumsum([0, *(tree.node_count for tree in trees)]).tolist()
        ends = np.concatenate(
            [tree.subtree_end + first for tree, first in zip(trees, bounds, strict=False)]
        )
        steps = self.newton_steps(
            *(_in_subtrees(np.concatenate(each)[nodes], ends) for each in zip(*sums, strict=True))
        )
        return [
            replace(tree, outcome=steps[a:b, None])
            for tree, (a, b) in zip(trees, pairwise(bounds), strict=True)
        ]

    def residuals(self, totals: Floats) -> Floats:
        """(n, totals). For both losses, this is the downhill slope of each row's loss."""
        residuals: Floats = self.targets - self.ensemble.answers_from(totals)[:, -totals.shape[1] :]
        return residuals

    def newton_sums(
        self, ends: Routes, tree: Tree, residuals: Floats, weights: Floats
    ) -> tuple[Floats, Floats]:
        """By node, the sums of `_newton_terms` over its rows."""
        slope, curvature = (
            _in_subtrees(
                np.bincount(ends.node, terms[ends.row] * ends.share, tree.node_count),
                tree.subtree_end,
            )
            for terms in self._newton_terms(residuals, weights)
        )
        return slope, curvature

    def _newton_terms(self, residuals: Floats, weights: Floats) -> tuple[Floats, Floats]:
        """Each row's residual and the curvature of its loss, times its weight.

        That is 1 for squared error. For log loss it is p(1 − p), and |residual| is p or 1 − p.
        """
        if not self.data.n_classes:
            return weights * residuals, weights
        sizes = np.abs(residuals)
        return weights * residuals, weights * sizes * (1 - sizes)

    @property
    def newton_factor(self) -> float:
        """K trees a round would each make the whole correction, so each makes (K − 1)/K of it."""
        n_classes = self.data.n_classes
        return (n_classes - 1) / n_classes if n_classes > 2 else 1.0

    def newton_steps(self, slope: Floats, curvature: Floats) -> Floats:
        """Log loss has no formula for a leaf's best value, so one Newton step stands in."""
        least = _LEAST_CURVATURE if self.data.n_classes else 5e-324
        steps: Floats = self.newton_factor * slope / np.where(curvature >= least, curvature, np.inf)
        return steps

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


def _in_subtrees(at_leaves: Numbers, subtree_end: Ints) -> Floats:
    """Each node's sum over the leaves under it."""
    bounds = np.column_stack([np.arange(len(at_leaves)), subtree_end]).ravel()
    sums: Floats = np.add.reduceat(np.append(at_leaves, 0.0), bounds)[::2]
    return sums


def fit_boosting(data: Dataset, settings: BoostingSettings) -> Ensemble:
    grower = BoostingGrower(data, settings)
    grower.grow(settings.n_estimators)
    return grower.ensemble
