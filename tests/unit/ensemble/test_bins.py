"""`max_bins`: cuts only at the edges of quantile bins."""

import numpy as np
import pytest

from namulab.ensemble.boosting import BoostingSettings, fit_boosting
from namulab.ensemble.forest import ForestSettings, fit_forest
from namulab.tree import Dataset, route

pytestmark = pytest.mark.pyodide


def thresholds(ensemble, column=0):
    return {t for tree in ensemble.trees for t in tree.threshold[tree.feature == column].tolist()}


@pytest.mark.parametrize("step", [1, 0.5])
def test_twelve_values_in_four_bins_are_cut_after_every_third(step):
    x = np.arange(12.0) * step
    data = Dataset(x[:, None], x**2)
    edges = {2.5 * step, 5.5 * step, 8.5 * step}
    assert thresholds(fit_boosting(data, BoostingSettings(n_estimators=5, max_bins=4))) == edges
    assert thresholds(fit_forest(data, ForestSettings(n_estimators=20, max_bins=4))) == edges


@pytest.mark.parametrize("missing", ["learned", "category", "fractional", "branch"])
def test_binned_trees_part_the_rows_as_trees_on_the_bins_numbers_do(missing):
    rng = np.random.default_rng(0)
    ranks = np.column_stack([rng.permutation(240) for _ in range(3)]).astype(float)
    X, y = np.exp(ranks / 50), np.sin(ranks / 30).sum(axis=1) + rng.normal(size=240)
    X[ranks[:, 0] >= 200, 0] = np.nan
    bins = np.where(np.isnan(X), np.nan, ranks // [25, 30, 30])
    shared = {"n_estimators": 4, "missing": missing}
    binned = fit_boosting(Dataset(X, y), BoostingSettings(max_bins=8, **shared))
    plain = fit_boosting(Dataset(bins, y), BoostingSettings(**shared))
    for ours, theirs in zip(binned.trees, plain.trees, strict=True):
        assert route(ours, X).node.tolist() == route(theirs, bins).node.tolist()


def test_a_column_of_few_values_keeps_them_all():
    data = Dataset(np.array([[0.0], [10], [10], [25]]), np.array([0.0, 1, 1, 5]))
    assert thresholds(fit_boosting(data, BoostingSettings(n_estimators=1, max_bins=3))) == {5, 17.5}
