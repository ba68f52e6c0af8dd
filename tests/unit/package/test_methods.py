"""Every method, through the estimators, the command line and the model file."""

import csv
import io
import json
import pickle
from dataclasses import fields

import numpy as np
import pandas as pd
import pytest
from sklearn import ensemble as their
from sklearn.datasets import load_iris

import namulab
from namulab import InputError, cli, load, read_table
from namulab.data import samples
from namulab.model.methods import METHODS
from namulab.model.model_file import any_from_json, from_json, to_json
from tests.support.lab import csv_bytes, lab_of, messy_rows, result

ESTIMATORS = [
    getattr(namulab, n) for n in namulab.__all__ if n.endswith(("Classifier", "Regressor"))
]
TENNIS = samples.SAMPLES["play-tennis"].read()


def small(kind, **params):
    return kind(**params | ({"n_estimators": 4} if hasattr(kind, "staged_predict") else {}))


def test_every_method_has_an_estimator():
    assert {kind._method for kind in ESTIMATORS} == set(METHODS)


@pytest.mark.parametrize("kind", ESTIMATORS)
def test_an_estimator_s_defaults_are_its_method_s(kind):
    own = {field.name: field.default for field in fields(METHODS[kind._method].settings)}
    params = kind().get_params()
    if METHODS[kind._method].many:
        assert own.keys() - params.keys() <= {"criterion", "class_weight"}
    # These two depend on the task, so an estimator spells out its own.
    shared = params.keys() & own.keys() - {"criterion", "max_features"}
    assert {name: params[name] for name in shared} == {name: own[name] for name in shared}


@pytest.mark.filterwarnings("ignore:.*never saw")
@pytest.mark.parametrize("kind", ESTIMATORS)
def test_python_the_command_line_and_the_page_agree(kind, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    content = csv_bytes(*messy_rows(1, classes=kind._task == "classification", count=150))
    (tmp_path / "t.csv").write_bytes(content)
    table = read_table(content)
    model = small(kind, max_depth=2).fit(table, "y", "w")
    expected = model.predict(table).tolist()
    assert len(set(expected)) > 1

    model.save("python.json")
    for again in (load("python.json"), pickle.loads(pickle.dumps(model))):
        assert (type(again), again.predict(table).tolist()) == (kind, expected)
        assert again.feature_importances_.tolist() == model.feature_importances_.tolist()
    assert load("python.json").fit(table, "y", "w").predict(table).tolist() == expected

    settings = {"method": kind._method, "max_depth": 2}
    settings |= {"n_estimators": 4} if METHODS[kind._method].many else {}
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in settings.items()]
    assert cli.main(["fit", "t.csv", "--weight=w", "--train-on-all", "--out=cli.json", *flags]) == 0
    capsys.readouterr()
    assert cli.main(["predict", "cli.json", "t.csv", "--name=y"]) == 0
    printed = capsys.readouterr().out
    assert [type(expected[0])(row["y"]) for row in csv.DictReader(io.StringIO(printed))] == expected

    lab = lab_of(content, settings, target="y", roles={"w": "weight"}, train_on_all=True)
    file = lab["source"]["file"]
    assert result("predicting.table_csv", lab=lab, file=file, reading={}, keep="") == printed

    saved = result("exporting.files", lab=lab, kind="model")["texts"]["tree.json"]
    assert saved == (tmp_path / "cli.json").read_text("utf-8")

    if hasattr(model, "export_python"):
        exec(model.export_python(), exported := {})
        rows = csv.DictReader(io.StringIO(content.decode()))
        assert list(map(exported["predict"], rows)) == pytest.approx(expected)


@pytest.mark.parametrize("kind", [namulab.ID3Classifier, namulab.C45Classifier])
def test_play_tennis_has_the_textbook_s_five_rules(kind):
    rules = kind().fit(TENNIS, TENNIS.names[-1]).export_rules().lower()
    for rule in (
        "if outlook = overcast, then play = yes (4 rows)",
        "if outlook = sunny and humidity = high, then play = no (3 rows)",
        "if outlook = rain and wind = weak, then play = yes (3 rows)",
    ):
        assert rule in rules
    assert rules.count("then") == 5


def test_a_level_that_pandas_only_declares_gets_a_branch():
    X = pd.DataFrame({"c": pd.Categorical(list("aabb"), list("abc"))})
    assert namulab.ID3Classifier().fit(X, [0, 0, 1, 1]).get_n_leaves() == 3


def test_a_shared_row_is_applied_to_its_main_leaf_and_passes_through_both():
    model = namulab.DecisionTreeRegressor(missing="fractional").fit(
        [[1], [2], [3], [4]], [0, 8, 8, 8]
    )
    assert model.predict([[None]]).tolist() == [6]
    assert model.apply([[None], [1]]).tolist() == [2, 1]
    assert model.decision_path([[None], [1]]).toarray().tolist() == [[1, 1, 1], [1, 1, 0]]


def test_a_forest_s_out_of_bag_score_and_members():
    X, y = load_iris(return_X_y=True)
    forest = namulab.RandomForestClassifier(n_estimators=40, oob_score=True).fit(X, y)
    assert forest.oob_score_ == np.mean(forest.oob_decision_function_.argmax(axis=1) == y)
    assert 0.9 < forest.oob_score_ < 1 == forest.score(X, y)
    votes = np.mean([tree.predict_proba(X) for tree in forest.estimators_], axis=0)
    assert forest.predict_proba(X) == pytest.approx(votes)
    assert not hasattr(forest.set_params(oob_score=False).fit(X, y), "oob_score_")
    with pytest.warns(UserWarning, match="every tree’s sample"):
        namulab.RandomForestRegressor(n_estimators=1, oob_score=True).fit(X, y)


@pytest.mark.parametrize("name", ["GradientBoostingClassifier", "AdaBoostClassifier"])
@pytest.mark.parametrize("n_classes", [2, 3])
def test_stages_and_decisions_are_scikit_learn_s(name, n_classes):
    random = np.random.default_rng(0)
    X = random.random((90, 1), np.float32)
    y = (X[:, 0] * 3 + random.random(90)).astype(int) % n_classes
    ours, theirs = (getattr(each, name)(n_estimators=3).fit(X, y) for each in (namulab, their))
    assert ours.decision_function(X) == pytest.approx(theirs.decision_function(X))
    for method in ("staged_predict", "staged_predict_proba"):
        stages, expected = (np.array(list(getattr(each, method)(X))) for each in (ours, theirs))
        assert stages == pytest.approx(expected)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--confidence 0.1", "“cart” has no setting called “confidence”"),
        ("--method c45 --max-features 1", "“C4.5” has no setting called “max_features”"),
        ("--method id3", "ID3"),
        ("--method adaboost", "AdaBoost"),
    ],
)
def test_a_flag_or_a_target_that_the_method_lacks_is_refused(flags, message, tmp_path, capsys):
    (tmp_path / "t.csv").write_text("x,y\n1.5,5\n2,6.5\n3,7\n")
    assert cli.main(["fit", str(tmp_path / "t.csv"), *flags.split()]) == 1
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("kind", [kind for kind in ESTIMATORS if METHODS[kind._method].many])
def test_an_ensemble_whose_parts_disagree_is_damaged(kind):
    text = to_json(small(kind).fit(*load_iris(return_X_y=True)).model_)
    with pytest.raises(InputError, match="only a single tree"):
        from_json(text)
    stored = json.loads(text)
    start, weights = stored["ensemble"].values()
    for change in (
        {"trees": stored["trees"][1:]},
        {"trees": []},
        {"ensemble": {"start": [*start, 0], "weights": weights}},
        {"ensemble": {"start": start, "weights": [None, *weights[1:]]}},
        {"method": "cart"},
        {"method": "tarot"},
    ):
        with pytest.raises(InputError, match="damaged"):
            any_from_json(json.dumps(stored | change))
