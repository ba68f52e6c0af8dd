"""The Tree page's ROC curve, chosen class and error by size."""

import numpy as np
import pytest
from sklearn import metrics
from sklearn.tree import DecisionTreeRegressor

from namulab.study.roc import decide, roc_curve
from tests.support.lab import csv_bytes, lab_of, result


@pytest.mark.parametrize("seed", range(10))
def test_the_roc_curve_and_each_threshold_are_scikit_learns(seed):
    random = np.random.default_rng(seed)
    shares, truth = random.integers(0, 11, 60) / 10, random.random(60) < 0.4
    weights = random.choice([0.5, 1, 3], 60) if seed % 2 else None
    across, up, area = roc_curve(shares, truth, weights)
    expected = metrics.roc_curve(truth, shares, sample_weight=weights, drop_intermediate=False)
    assert (across, up) == (pytest.approx(expected[0]), pytest.approx(expected[1]))
    assert area == pytest.approx(metrics.roc_auc_score(truth, shares, sample_weight=weights))
    found = decide(shares, truth, weights, np.arange(11) / 10)
    for at, threshold in enumerate(found.threshold):
        said, given = shares >= threshold, {"sample_weight": weights}
        cells = metrics.confusion_matrix(truth, said, labels=[True, False], **given)
        assert found.confusion[at] == pytest.approx(cells.ravel())
        assert found.f1[at] == pytest.approx(metrics.f1_score(truth, said, **given))
        assert found.accuracy[at] == pytest.approx(metrics.accuracy_score(truth, said, **given))


def test_recall_is_of_the_rarer_class_unless_another_is_chosen():
    rows = [[1.5, "well"]] * 6 + [[1.5, "sick"], [2.5, "sick"]]
    lab = lab_of(csv_bytes(["x", "y"], rows), train_on_all=True)

    def recall(**chosen):
        scores = result("results.scores", lab=lab, **chosen)["training"]["scores"]
        return next(score["value"] for score in scores if score["metric"] == "recall")

    assert (recall(), recall(positive="well")) == (0.5, 1)


def test_there_is_no_curve_without_rows_of_both_kinds():
    rows = [[1.5, "a", "train"], [2.5, "b", "train"], [1.5, "a", "test"], [3.5, "a", "test"]]
    lab = lab_of(csv_bytes(["x", "y", "part"], rows), target="y", roles={"part": "holdout"})
    assert result("results.roc", lab=lab)["curve"] is None


def test_the_error_by_size_is_that_of_best_first_growth_whatever_the_limits():
    random = np.random.default_rng(0)
    x, y = random.permutation(40) + 0.5, random.normal(size=40)
    content = csv_bytes(["x", "y"], zip(x.tolist(), y.tolist(), strict=True))
    lab = lab_of(content, {"max_depth": 1, "ccp_alpha": 5}, train_on_all=True)
    found = result("results.sizes", lab=lab)
    assert (found["own"]["leaves"], found["sizes"][-1]["leaves"], found["best"]) == (1, 40, None)
    for size in found["sizes"][1:]:
        theirs = DecisionTreeRegressor(max_leaf_nodes=size["leaves"]).fit(x[:, None], y)
        error = metrics.mean_squared_error(y, theirs.predict(x[:, None]))
        assert size["training"] == pytest.approx(error, abs=1e-12)
