"""Training and validation scores as a tree gets smaller: by α, by depth and by leaf size."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from namulab.base import progress
from namulab.base.arrays import Floats, Ints, Mask
from namulab.data.schema import Schema
from namulab.study import metrics
from namulab.study.folds import Fold
from namulab.study.sweep import Cutback, sweep
from namulab.tree import (
    TIE,
    Dataset,
    Draw,
    Fitter,
    PruningPath,
    Routes,
    Settings,
    Tree,
    fit_tree,
    pruning_path,
    route,
)


@dataclass(frozen=True)
class Trial:
    """A grown tree, and the rows on which it is scored."""

    tree: Tree
    rows: Ints
    routes: Routes

    @cached_property
    def path(self) -> PruningPath:
        return pruning_path(self.tree)


@dataclass(frozen=True)
class Trials:
    """Trees that are scored together, each on its own rows of `data`."""

    data: Dataset
    each: tuple[Trial, ...]


@dataclass(frozen=True)
class Curve:
    """Scores by step, from the largest tree to the smallest."""

    metric: str
    positive: int | None  # the class of a precision, recall or F1; None for the mean of several
    training: Floats
    score: Floats
    error: Floats  # the standard error of `score`
    best: int  # the smallest of the trees that tie for the best score
    one_se: int  # the smallest tree within one standard error of it
    one_se_limit: float  # the score that such a tree must reach
    is_near_best: Mask  # whether each step reaches it

    def at(self, steps: Ints) -> "Curve":
        """Only the ascending `steps`, which include the two choices."""
        best, one_se = steps.searchsorted([self.best, self.one_se]).tolist()
        scores = self.training[steps], self.score[steps], self.error[steps]
        return Curve(
            self.metric,
            self.positive,
            *scores,
            best,
            one_se,
            self.one_se_limit,
            self.is_near_best[steps],
        )


def tried_on(tree: Tree, data: Dataset) -> Trials:
    """One tree on all of `data`: its training rows, or a hold-out."""
    return Trials(data, (Trial(tree, np.arange(len(data.y)), route(tree, data.X)),))


class FoldGrower:
    """Grows unpruned trees on folds of `data`, side by side and from one sort of the table.

    A fold's fills, class weights and codes come from its own rows. `schema` tells which columns
    are categories numbered as codes.
    """

    def __init__(self, data: Dataset, schema: Schema | None = None) -> None:
        self._data, self._fitter = data, Fitter(data)
        features = schema.features if schema else ()
        self._coded = [column for column, each in enumerate(features) if each.encoding == "codes"]

    def trials(self, settings: Settings, folds: Sequence[Fold]) -> Trials:
        settings, data = replace(settings, ccp_alpha=0.0), self._data
        together = self._fitter.fit(settings, [Draw(fold.train) for fold in folds])
        trials = []
        for index, fold in enumerate(folds):
            scored = data.X[fold.validation]
            with progress.part("folds", index, len(folds)):
                tree = self._alone(settings, fold, scored) if self._coded else next(together)
            trials.append(Trial(tree, fold.validation, route(tree, scored)))
        return Trials(data, tuple(trials))

    def with_whole(self, settings: Settings, folds: Sequence[Fold]) -> tuple[Trials, Trials]:
        """The tree of all the rows, on those rows, and the folds' trees."""
        every = np.arange(len(self._data.y))
        whole, *others = self.trials(settings, [Fold(every, every), *folds]).each
        return Trials(self._data, (whole,)), Trials(self._data, tuple(others))

    def _alone(self, settings: Settings, fold: Fold, scored: Floats) -> Tree:
        """With codes of its own, a fold shares no table. Its `scored` rows get those codes too."""
        train = self._data.take(fold.train)
        for column in self._coded if len(fold.train) < len(self._data.y) else ():
            _renumber(train.X[:, column], scored[:, column])
        return fit_tree(train, settings)


def _renumber(train: Floats, scored: Floats) -> None:
    """In place, number the levels in `train` from 0; any other level comes after them."""
    known = np.unique(train[~np.isnan(train)])
    for codes in (train, scored):
        present = codes[~np.isnan(codes)]
        places = np.where(np.isin(present, known), np.searchsorted(known, present), len(known))
        codes[~np.isnan(codes)] = places


def typical_alphas(alphas: Floats) -> Floats:
    """The α that stands for each step: the geometric mean of its own and the next, then ∞."""
    roots = np.sqrt(alphas)
    return np.append(roots[:-1] * roots[1:], np.inf)


def alpha_curve(
    metric: str, training: Trials, validation: Trials, positive: int | None = None
) -> Curve:
    """A score for each step of the pruning path of the tree in `training`."""
    whole = training.each[0]
    alphas = typical_alphas(whole.path.alphas)

    def cut_step(trial: Trial) -> Ints:
        if trial.tree is whole.tree:
            return whole.path.collapse_step
        first_reaching = np.searchsorted(alphas * (1 + TIE), trial.path.alphas)
        return first_reaching[trial.path.collapse_step]

    return _nested_curve(metric, positive, training, validation, len(alphas), cut_step)


def path_scores(metric: str, whole: Trial, data: Dataset, positive: int | None = None) -> Floats:
    """The score of `data` at each step of a tree's own pruning path."""
    (trial,) = tried_on(whole.tree, data).each
    cutback = Cutback(whole.tree, trial.rows, trial.routes, whole.path.collapse_step)
    return sweep(metric, data, [cutback], len(whole.path.alphas), positive)[0]


def depth_curve(
    metric: str, training: Trials, validation: Trials, positive: int | None = None
) -> tuple[Ints, Curve]:
    """The depths from that of the tree in `training` down to 1, and a score for each."""
    deepest = max(training.each[0].tree.max_depth, 1)
    curve = _nested_curve(
        metric, positive, training, validation, deepest, lambda trial: deepest - trial.tree.depth
    )
    return np.arange(deepest, 0, -1), curve


def leaves_by_depth(tree: Tree) -> Ints:
    """The leaves under each depth limit from 0. A question adds all its branches but one."""
    asks = ~tree.is_leaf
    added = np.bincount(tree.depth[asks].repeat(tree.n_children[asks] - 1), minlength=1)
    return np.append(1, added).cumsum()


def refitted_curves(
    names: Sequence[str], steps: Iterable[tuple[Trials, Trials]], positive: int | None = None
) -> list[Curve]:
    """For each metric, a score for each (training, validation) pair of separately grown trees.

    All are scored in one go, so that each pair can be dropped before the next is grown.
    """
    scores = [
        [
            (_training_score(name, train, positive), *score_with_error(name, held_out, positive))
            for name in names
        ]
        for train, held_out in steps
    ]
    by_name = zip(names, *np.transpose(scores), strict=True)
    return [_choose(name, positive, *figures) for name, *figures in by_name]


def _training_score(metric: str, training: Trials, positive: int | None) -> float:
    (whole,) = training.each
    return metrics.score(
        metric, *metrics.answered(whole.tree, whole.routes), training.data, positive
    )


def score_with_error(
    metric: str, trials: Trials, positive: int | None = None
) -> tuple[float, float]:
    """The score of the whole trees, and its standard error."""
    uncut = [
        Cutback(t.tree, t.rows, t.routes, np.ones(t.tree.node_count, np.intp)) for t in trials.each
    ]
    score, error = sweep(metric, trials.data, uncut, 1, positive)
    return float(score[0]), float(error[0])


def _nested_curve(
    metric: str,
    positive: int | None,
    training: Trials,
    validation: Trials,
    count: int,
    cut_step: Callable[[Trial], Ints],
) -> Curve:
    def scores(trials: Trials) -> tuple[Floats, Floats]:
        cuts = [Cutback(t.tree, t.rows, t.routes, cut_step(t)) for t in trials.each]
        return sweep(metric, trials.data, cuts, count, positive)

    return _choose(metric, positive, scores(training)[0], *scores(validation))


def _choose(
    metric: str, positive: int | None, training: Floats, score: Floats, error: Floats
) -> Curve:
    sign = 1 if metric in metrics.LOWER_IS_BETTER else -1
    loss = sign * score

    def within(limit: float) -> Mask:
        return loss <= limit + TIE * abs(limit)

    best = int(np.flatnonzero(within(loss.min()))[-1])
    limit = float(loss[best] + error[best])
    one_se = int(np.flatnonzero(within(limit))[-1])
    positive = positive if metric in metrics.ClassScores._fields else None
    return Curve(
        metric, positive, training, score, error, best, one_se, sign * limit, within(limit)
    )
