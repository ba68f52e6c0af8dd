"""How an ensemble does as it grows, and which columns it leans on."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from namulab.base import progress
from namulab.base.arrays import Floats, Ints
from namulab.ensemble import Ensemble, ForestGrower, Grower
from namulab.study.importance import Importance, shuffles
from namulab.study.metrics import AnswerTable, score, targets_of
from namulab.tree import Dataset

# Totals are saved every few members. Large totals are saved less often, to spare memory.
_CELLS_FOR_EACH_MEMBER = 10_000
_LEAST_SPACING = 5


def error_metric(data: Dataset) -> str:
    return "error" if data.n_classes else "rmse"


def error_of(ensemble: Ensemble, answers: Floats, data: Dataset) -> float | None:
    """Over the rows that have an answer. None if there are none."""
    rows = np.flatnonzero(~np.isnan(answers[:, 0]))
    table = AnswerTable(ensemble.predictions_from(answers[rows]), answers[rows])
    error = score(error_metric(data), table, np.arange(len(rows)), targets_of(data, rows))
    return None if np.isnan(error) else error


class StagedTotals:
    """Some rows' totals after any number of members, for a slider that moves both ways."""

    def __init__(self, ensemble: Ensemble, X: Floats) -> None:
        self._ensemble, self._X = ensemble, X
        self._kept = [ensemble.totals(X, 0)]
        self._spacing = max(_LEAST_SPACING, self._kept[0].size // _CELLS_FOR_EACH_MEMBER)

    def at(self, count: int) -> Floats:
        nearest = min(count // self._spacing, len(self._kept) - 1)
        totals = self._kept[nearest]
        for number in range(nearest * self._spacing, count):
            totals = totals + self._ensemble.votes(self._ensemble.members[number], self._X)
            if number + 1 == len(self._kept) * self._spacing:
                self._kept.append(totals)
        return totals


@dataclass(frozen=True)
class Errors:
    """After one member, after two, and so on. A list is empty if there are no such rows."""

    training: list[float | None] = field(default_factory=list)
    out_of_bag: list[float | None] = field(default_factory=list)
    held_out: list[float | None] = field(default_factory=list)


class ErrorCurves:
    """Scores each member once. Rows count by their own weight, not by their class's."""

    def __init__(self, grower: Grower, train: Dataset, held_out: Dataset | None) -> None:
        self._grower, self._train, self._held_out = grower, train, held_out
        self._X = np.concatenate([part.X for part in (train, held_out) if part])
        self._totals = grower.ensemble.totals(self._X, 0)
        self._out_of_bag = grower.ensemble.totals(train.X, 0)
        self._errors = Errors()

    def up_to(self, count: int) -> Errors:
        grower, errors, n = self._grower, self._errors, len(self._train.y)
        ensemble = grower.ensemble
        for number in range(len(errors.training), count):
            votes = ensemble.votes(ensemble.members[number], self._X)
            self._totals += votes
            answers = ensemble.answers_from(self._totals)
            errors.training.append(error_of(ensemble, answers[:n], self._train))
            if self._held_out:
                errors.held_out.append(error_of(ensemble, answers[n:], self._held_out))
            if isinstance(grower, ForestGrower):
                left_out = grower.times_drawn(number) == 0
                self._out_of_bag[left_out] += votes[:n][left_out]
                answers = ensemble.answers_from(self._out_of_bag)
                errors.out_of_bag.append(error_of(ensemble, answers, self._train))
        return Errors(errors.training[:count], errors.out_of_bag[:count], errors.held_out[:count])


def permutation_importance(
    ensemble: Ensemble, data: Dataset, blocks: Sequence[Sequence[int]], repeats: int
) -> Importance:
    """How much the error rises when a block of columns is shuffled.

    All the shuffled copies go down each tree together, which is quicker than one at a time.
    """
    n = len(data.y)
    copies = np.tile(data.X, (len(blocks), repeats, 1, 1))
    for turn, order in enumerate(shuffles(n, repeats)):
        for place, block in enumerate(blocks):
            copies[place, turn][:, block] = data.X[order][:, block]
    X = np.concatenate([data.X, copies.reshape(-1, data.X.shape[1])])
    answers = _answers(ensemble, X).reshape(1 + len(blocks) * repeats, n, -1)
    intact, *shuffled = (error_of(ensemble, each, data) or 0.0 for each in answers)
    by_block = np.reshape(shuffled, (len(blocks), repeats))
    return Importance.from_scores(error_metric(data), intact, by_block)


def partial_dependence(ensemble: Ensemble, data: Dataset, block: Ints, values: Floats) -> Floats:
    """(m, K): the rows' mean answer when the columns `block` hold each of m `values` in turn."""
    copies = np.tile(data.X, (len(values), 1, 1))
    copies[:, :, block] = values[:, None]
    answers = _answers(ensemble, copies.reshape(-1, data.X.shape[1]))
    by_value = answers.reshape(len(values), len(data.y), -1)
    return np.asarray(np.average(by_value, axis=1, weights=data.weights))


def _answers(ensemble: Ensemble, X: Floats) -> Floats:
    totals = ensemble.totals(X, 0)
    for number, member in enumerate(ensemble.members):
        progress.report("other", number / len(ensemble.members))
        totals += ensemble.votes(member, X)
    return ensemble.answers_from(totals)
