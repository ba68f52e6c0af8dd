"""Long columns are coded from a glance at their first rows, which may miss an odd one."""

import numpy as np
import pytest

from namulab.search import SortedTable
from namulab.tree import Dataset, Settings, fit_tree, route

ROWS = 20_000
UNSAMPLED = 1000
ODD_CELLS = [0.5, 1e-300, -1e-20, -0.0, 99.00000000000001, -7.0, 3000.0, 1e18, -1e308, np.nan]


def whole_numbers(count, least=0.0):
    return least + np.random.default_rng(count).integers(0, count, ROWS)


def assert_nothing_is_lost(cells):
    for keeps_least in (False, True):
        table = SortedTable(cells[:, None], (0,), keeps_least=keeps_least)
        codes = table.codes[0].astype(int)
        values = table.values(np.zeros_like(codes), codes)
        assert np.array_equal(values, np.where(np.isnan(cells), np.inf, cells))
        order = values.argsort()
        assert np.array_equal(np.diff(codes[order]) > 0, values[order][1:] > values[order][:-1])
        assert codes.min() == keeps_least


@pytest.mark.parametrize("gaps", [False, True])
@pytest.mark.parametrize("count", [1, 2, 33, 255, 256, 257, 4000])
def test_whole_numbers_in_a_narrow_range_keep_their_values(count, gaps):
    cells = whole_numbers(count, least=-100.0)
    cells[::7] = np.nan if gaps else cells[::7]
    assert_nothing_is_lost(cells)


@pytest.mark.parametrize("least", [2.0**52 - 50, 2.0**53, -(2.0**60), 1e308])
def test_huge_whole_numbers_stay_apart(least):
    assert_nothing_is_lost(whole_numbers(100, least))


@pytest.mark.parametrize("count", [3, 100])
@pytest.mark.parametrize("odd", ODD_CELLS)
def test_a_cell_that_the_glance_misses_keeps_its_value(count, odd):
    cells = whole_numbers(count)
    cells[UNSAMPLED] = odd
    assert_nothing_is_lost(cells)


@pytest.mark.parametrize("missing", ["learned", "surrogate", "category"])
@pytest.mark.parametrize("n_classes", [0, 2, 12])
def test_counted_whole_numbers_part_the_rows_as_sorted_fractions_do(n_classes, missing):
    rng = np.random.default_rng(n_classes)
    X = np.round(rng.normal(size=(6000, 3)) * [8, 20, 40])
    y = X.sum(axis=1) + 30 * rng.normal(size=len(X))
    y = y.astype(int) // 20 % n_classes if n_classes else y
    X[rng.random(X.shape) < [0.1, 0, 0.2]] = np.nan
    ends = [
        route(fit_tree(Dataset(table, y, n_classes), Settings(missing=missing)), table).node
        for table in (X, X + 0.25)
    ]
    assert np.array_equal(*ends)
