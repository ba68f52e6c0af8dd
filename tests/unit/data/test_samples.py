"""Each sample is what its source says, and shows what it was made to show."""

import numpy as np
import pytest

from namulab.data import SAMPLES, prepare
from namulab.tree import Pick, Settings, fit_tree, route
from tests.support.fixtures import WORKED


def opened(sample):
    prepared = prepare(SAMPLES[sample].read(), SAMPLES[sample].plan)
    return prepared, prepared.data.take(prepared.train)


def accuracy(tree, data):
    return (tree.prediction[route(tree, data.X).node] == data.y).mean()


@pytest.mark.parametrize(
    ("sample", "rows", "features", "classes"),
    [
        ("penguins", 344, 7, 3),
        ("play-tennis", 14, 4, 2),
        ("contact-lenses", 24, 4, 3),
        ("passengers", 400, 5, 2),
        ("price-by-area", 30, 1, 0),
        ("xor", 4, 2, 2),
        ("six-points", 6, 1, 0),
        ("surrogate", 12, 2, 2),
    ],
)
def test_shapes(sample, rows, features, classes):
    data = opened(sample)[0].data
    assert (*data.X.shape, data.n_classes) == (rows, features, classes)


@pytest.mark.parametrize("sample", ["iris", "breast-cancer", "diabetes"])
def test_values_are_scikit_learns(sample):
    load = getattr(pytest.importorskip("sklearn.datasets"), f"load_{sample.replace('-', '_')}")
    source = load(scaled=False) if sample == "diabetes" else load()
    prepared = opened(sample)[0]
    y, classes = prepared.data.y, np.array(prepared.schema.target.classes)
    assert np.array_equal(prepared.data.X, source.data)
    if len(classes):
        assert np.array_equal(classes[y], source.target_names[source.target])
    else:
        assert np.array_equal(y, source.target)


def test_breast_cancer_holds_out_the_fixtures_rows_and_scores_as_it_says():
    prepared, train = opened("breast-cancer")
    assert prepared.validation.tolist() == WORKED["breast-cancer"]["test_rows"]
    for expected in WORKED["breast-cancer"]["by_depth"]:
        tree = fit_tree(train, Settings(max_depth=expected["max_depth"]))
        score = accuracy(tree, prepared.data.take(prepared.validation))
        assert round(score, 3) == expected["our_test"]


def test_the_lenses_have_their_sources_class_counts():
    prepared, train = opened("contact-lenses")
    counts = dict(zip(prepared.schema.target.classes, np.bincount(train.y), strict=True))
    assert counts == {"hard": 4, "soft": 5, "no lenses": 15}


def test_a_hand_picked_root_beats_the_greedy_tree():
    train, settings = opened("greedy-trap")[1], Settings(max_depth=2)
    assert accuracy(fit_tree(train, settings), train) == 12 / 16
    assert accuracy(fit_tree(train, settings, [Pick("", 0, 4.5)]), train) == 1


def test_the_extreme_price_gets_a_leaf_to_itself():
    prepared, train = opened("price-by-area")
    tree = fit_tree(train, Settings(max_leaf_nodes=3))
    assert (len(prepared.train), len(prepared.validation)) == (20, 10)
    assert tree.n_node_samples[tree.is_leaf].tolist() == [9, 10, 1]


def test_the_passenger_tree_asks_about_sex_and_not_about_tickets():
    prepared, train = opened("passengers")
    names = [feature.name for feature in prepared.schema.features]
    assert names == ["Class", "Sex", "Age", "Fare", "Port"]
    assert names[fit_tree(train, Settings(max_depth=2)).feature[0]] == "Sex"
