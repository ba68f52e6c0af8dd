"""The working shown at a node adds up, and is that of the tree that was grown."""

import json
import math

import numpy as np
import pytest

from namulab.bridge.dispatch import plain
from namulab.explain.working import work_nodes, work_root
from namulab.tree import C45Settings, CHAIDSettings, Dataset, ID3Settings, fit_tree
from tests.support.j48 import random_case
from tests.support.random_tables import random_table
from tests.support.tennis import TENNIS


def test_play_tennis_has_the_books_gains_and_ratios():
    work = work_root(TENNIS, C45Settings())
    scores = [(c.gain, c.split_information, c.gain_ratio) for c in work.columns]
    book = [(0.247, 1.577, 0.156), (0.029, 1.557, 0.019), (0.152, 1, 0.152), (0.048, 0.985, 0.049)]
    assert np.round(scores, 3).tolist() == np.array(book).tolist()
    assert work.average_gain == pytest.approx(0.119, abs=5e-4)
    assert [c.standing for c in work.columns] == [
        "best",
        "below_average",
        "beaten",
        "below_average",
    ]
    assert [branch.counts for branch in work.columns[0].branches] == [[3, 2], [0, 4], [2, 3]]


def test_a_gap_in_outlook_gives_quinlans_figures():
    X = TENNIS.X.copy()
    X[11, 0] = np.nan
    outlook = work_root(Dataset(X, TENNIS.y, 2, TENNIS.n_levels), C45Settings()).columns[0]
    figures = (
        outlook.scored.impurity,
        outlook.child_impurity,
        outlook.gain,
        outlook.split_information,
    )
    assert figures == pytest.approx((0.961, 0.747, 0.199, 1.809), abs=5e-4)


def every_working(data, settings):
    tree = fit_tree(data, settings)
    for work in work_nodes(data, settings, tree, list(range(min(tree.node_count, 8)))):
        json.dumps(plain(work), allow_nan=False)
        node = tree.node_at(work.path)
        if not tree.is_leaf[node]:
            assert work.best == tree.feature[node]
            assert repr(work.columns[work.best].question) == repr(tree.question(node))
        yield work


@pytest.mark.parametrize(
    "settings",
    [ID3Settings(), ID3Settings("gini", missing="fractional"), C45Settings(prune=False)],
    ids=["id3", "gini", "c45"],
)
def test_each_gain_follows_from_the_counts_shown(settings):
    for seed in range(25):
        for work in every_working(random_case(seed)[0], settings):
            for c in (column for column in work.columns if column.question):
                before_penalty = c.scored_share * (c.scored.impurity - c.child_impurity)
                assert c.gain == pytest.approx(before_penalty - c.penalty, abs=1e-6)
                shares = [
                    b.weight / work.node.weight for b in (*c.branches, c.gaps) if b and b.weight
                ]
                assert c.split_information == pytest.approx(-sum(p * math.log2(p) for p in shares))
            if averaged := [c.gain for c in work.columns if c.in_average]:
                assert work.average_gain == pytest.approx(np.mean(averaged))


def test_chaids_merges_lead_to_the_groups_that_it_tests():
    settings = CHAIDSettings(alpha_split=0.9, min_samples_leaf=3)
    for seed in range(30):
        for work in every_working(random_table(seed), settings):
            for column in work.columns:
                groups = [[place] for place in range(len(column.levels))]
                for pair in column.pairs:
                    assert pair.outcome == "small" or (pair.p > 0.05) == (pair.outcome == "alike")
                    if pair.outcome != "apart":
                        groups.remove(pair.second)
                        groups[groups.index(pair.first)] = sorted(pair.first + pair.second)
                assert groups == column.groups
                if test := column.chi_square or column.f:
                    assert column.adjusted_p == pytest.approx(min(1, test.p * column.ways))


def test_an_f_test_by_hand():
    # Means 2 and 8 about 5: between is 6 × 9, within is 2 + 2, and F is 54 / (4 / 4).
    data = Dataset(np.c_[[0, 0, 0, 1, 1, 1]], [1, 2, 3, 7, 8, 9], 0, (2,))
    f = work_root(data, CHAIDSettings()).columns[0].f
    assert [*f.means, f.between, f.within, f.df, f.df_within, f.statistic] == pytest.approx(
        [2, 8, 54, 4, 1, 4, 54]
    )
