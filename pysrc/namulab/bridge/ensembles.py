"""The ensembles that the Forest page has grown so far. Asking for more members adds to them."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from namulab.base.notices import InputError
from namulab.bridge.lab import Lab
from namulab.ensemble import Ensemble, EnsembleSettings, ForestGrower, ForestSettings, grower_for
from namulab.explain.ensembles.pictures import Canvas
from namulab.study.columns import only_columns
from namulab.study.ensembles import ErrorCurves, StagedTotals
from namulab.tree import Dataset

# About 500 MB of trees, which leaves room for the table and for the growing.
_MOST_NODES = 3_000_000
# The ensembles that are compared share a second allowance of that size.
_RIVALS = 3
# Growth comes in steps of about this many cells, so that the page can draw between them.
_CELLS_AT_ONCE = 300_000
_FIRST_STEP, _LARGEST_STEP = 5, 25


class Growing:
    """One ensemble on the lab's training rows, with all that is worked out as it grows."""

    def __init__(self, lab: Lab, settings: EnsembleSettings) -> None:
        self.grower = grower_for(lab.train, settings)
        self.curves = ErrorCurves(self.grower, lab.train, lab.validation)

    @cached_property
    def training_totals(self) -> StagedTotals:
        return StagedTotals(self.grower.ensemble, self.grower.data.X)

    def task(self, number: int, tree: int) -> Dataset:
        """A forest's trees do not depend on those before them."""
        is_forest = isinstance(self.grower, ForestGrower)
        totals = np.empty(0) if is_forest else self.training_totals.at(number)
        return self.grower.task(number, totals, tree)

    def up_to(self, count: int) -> Ensemble:
        """The first `count` members, or as many as there can be."""
        self.grower.grow(count)
        ensemble = self.grower.ensemble
        return replace(ensemble, members=ensemble.members[:count])

    def step_towards(self, count: int) -> int:
        """Grow some more members, and say how many of the `count` there now are."""
        grower = self.grower
        grown = len(grower.ensemble.members)
        step = _CELLS_AT_ONCE // (grower.data.X.size * grower.trees_in_a_member)
        grower.grow(min(count, grown + max(1, min(step, _LARGEST_STEP, max(grown, _FIRST_STEP)))))
        return min(count, len(grower.ensemble.members))


def settings_of(lab: Lab) -> EnsembleSettings:
    """A forest's defaults, if the lab's own are a single tree's."""
    return lab.settings if isinstance(lab.settings, EnsembleSettings) else ForestSettings()


def growing(lab: Lab, slot: int = 0) -> Growing:
    """Each `slot` keeps an ensemble of its own, so that several can be compared."""
    settings = settings_of(lab)
    lab.check_policy(settings)
    key = replace(settings, n_estimators=1)
    found = lab.remember(f"ensemble {slot}", key, lambda: Growing(lab, settings))
    room = _MOST_NODES // _RIVALS if slot else _MOST_NODES
    most = room // (found.grower.trees_in_a_member * _most_nodes(lab.train, settings))
    if settings.n_estimators > max(most, 1):
        raise InputError("ensemble_too_large", most=max(most, 1))
    return found


def _most_nodes(train: Dataset, settings: EnsembleSettings) -> int:
    """Of one tree, which has at most a leaf for each row."""
    depth = settings.max_depth
    leaves = min(len(train.y), settings.max_leaf_nodes or np.inf, 2 ** min(depth or 40, 40))
    return 2 * int(leaves)


def canvas(lab: Lab, columns: list[int]) -> Canvas:
    """On the lab's own ensemble if these are all its columns, else on one grown on them alone."""
    settings = settings_of(lab)

    def make() -> Canvas:
        schema = replace(lab.schema, features=tuple(lab.schema.features[at] for at in columns))
        if columns == list(range(len(lab.names))):
            return Canvas(growing(lab).grower, schema)
        return Canvas(grower_for(only_columns(lab.train, columns), settings), schema)

    return lab.remember("ensemble canvas", (replace(settings, n_estimators=1), *columns), make)
