from dataclasses import replace

import numpy as np
import pytest

from namulab.base import seeded
from namulab.study import metrics
from namulab.study.importance import permutation_importance, with_noise
from namulab.tree import POLICIES, Dataset, Settings, fit_tree
from tests.support.study import case, messy_table


@pytest.mark.parametrize("policy", POLICIES)
@pytest.mark.parametrize(("n_classes", "metric", "sign"), [(0, "mae", -1), (2, "accuracy", 1)])
def test_importance_is_the_score_lost_by_shuffling_each_column(policy, n_classes, metric, sign):
    (train, settings), (held_out, _) = case(policy, n_classes), case(policy, n_classes, seed=1)
    tree = fit_tree(train, replace(settings, max_depth=1))
    found = permutation_importance(tree, held_out, metric, repeats=3)
    intact = metrics.tree_score(metric, tree, held_out)
    for column in range(3):
        losses = []
        for turn in range(3):
            X = held_out.X.copy()
            X[:, column] = X[seeded.permutation(90, 0, f"importance {turn}"), column]
            shuffled = metrics.tree_score(metric, tree, replace(held_out, X=X))
            losses.append(sign * (intact - shuffled))
        assert found.worsening[column] == pytest.approx(np.mean(losses))
        assert found.spread[column] == pytest.approx(np.std(losses))
    assert found.worsening.max() > 0


def test_shuffling_the_only_useful_column_of_two_even_classes_costs_half():
    y = np.arange(1000) % 2
    data = Dataset(np.column_stack([y, np.zeros(1000)]), y, 2)
    found = permutation_importance(fit_tree(data, Settings()), data, "accuracy")
    assert (found.score, found.worsening[1]) == (1, 0)
    assert found.worsening[0] == pytest.approx(0.5, abs=0.02)


def test_the_columns_of_a_block_move_together():
    X = np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]])
    tree = fit_tree(Dataset(X, np.array([0, 1, 1, 0]), 2), Settings())
    equal_columns = Dataset(X[[0, 3] * 20], np.zeros(40, int), 2)
    assert permutation_importance(tree, equal_columns, "accuracy", [[0, 1]]).worsening == [0]
    assert permutation_importance(tree, equal_columns, "accuracy").worsening.min() > 0.3


def test_noise_fools_impurity_importance_and_many_values_fool_it_more():
    train = with_noise(messy_table(0, 2, 600), 0, "train")
    held_out = with_noise(messy_table(1, 2, 600), 0, "validation")
    tree = fit_tree(train, Settings())
    number, coin = tree.feature_importances[-2:]
    assert number > 0.1 > 2 * coin
    worsening = permutation_importance(tree, held_out, "accuracy").worsening
    assert abs(worsening[-2]) < 0.04 < worsening[0]
