"""The model file keeps everything, and says why when it cannot be opened."""

import copy
import json
import random
import tracemalloc

import numpy as np
import pytest

from namulab import DecisionTreeClassifier, InputError, load
from namulab.export import python_function, rules_text
from namulab.model.model_file import from_json, to_json
from namulab.tree import POLICIES
from tests.support.random_models import random_model

pytestmark = pytest.mark.pyodide


@pytest.fixture
def text():
    X = {"age": [1, 2, None, 9], "town": ["서울", "서울", "부산", None]}
    return to_json(DecisionTreeClassifier(missing="impute").fit(X, list("aabb")).model_)


def refusal(content):
    with pytest.raises(InputError) as caught:
        from_json(content)
    return caught.value.code


@pytest.mark.parametrize("policy", POLICIES)
def test_nothing_is_lost_on_the_way(policy):
    model, data = random_model(1, policy, class_weight=(1, 2, 0.5))
    again = from_json(to_json(model))
    assert (again.schema, again.settings, again.gaps) == (model.schema, model.settings, model.gaps)
    assert np.array_equal(again.route(data.X).node, model.route(data.X).node)
    assert to_json(again) == to_json(model)


@pytest.mark.native
def test_saving_a_tree_of_many_classes_takes_less_memory_than_its_counts(tmp_path):
    draw = np.random.default_rng(0)
    model = DecisionTreeClassifier().fit(draw.random((8000, 2)), draw.integers(100, size=8000))
    tracemalloc.start()
    model.save(tmp_path / "m.json")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < model.tree_.outcome.nbytes
    assert np.array_equal(load(tmp_path / "m.json").tree_.outcome, model.tree_.outcome)


def test_each_column_records_its_gaps_and_policy(text):
    age, town = json.loads(text)["columns"]
    assert [age[name] for name in ("gaps", "rate", "policy", "fill")] == [1, 0.25, "impute", 2]
    assert town["levels"][int(town["fill"])] == "서울"


def test_a_loaded_estimator_has_its_parameters(tmp_path):
    model = DecisionTreeClassifier(max_depth=2, class_weight={"a": 2, "b": 1}, missing="category")
    model.fit([[1], [2]], ["a", "b"]).save(tmp_path / "m.json")
    assert repr(load(tmp_path / "m.json")) == repr(model)


def test_a_file_saved_again_by_an_editor_still_opens(text):
    resaved = json.dumps(json.loads(text), indent=4, sort_keys=True).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16"):
        assert to_json(from_json(resaved.encode(encoding))) == text


@pytest.mark.parametrize("content", [b"", b"a,b\n1,2\n", b"\x80\x04\x95", b"[]", b'{"version": 1}'])
def test_other_files_are_not_models(content):
    assert refusal(content) == "model_foreign"


def test_deep_nesting_is_refused_but_brackets_in_a_label_are_text():
    assert refusal("[" * 100_000) == "model_foreign"
    label = '\\"' + "[" * 99
    model = DecisionTreeClassifier().fit([[1]], [label]).model_
    assert from_json(to_json(model)).schema.target.classes == (label,)


def test_a_cut_file_is_damaged(text):
    assert {refusal(text[:end]) for end in range(40, len(text) - 2, 17)} == {"model_damaged"}


def test_a_newer_file_is_neither_read_nor_overwritten(text, tmp_path):
    newer = text.replace('"version": 2', '"version": 3').encode()
    assert refusal(newer) == "model_newer"
    (tmp_path / "m.json").write_bytes(newer)
    with pytest.raises(InputError, match="not overwritten"):
        DecisionTreeClassifier().fit([[1]], [1]).save(tmp_path / "m.json")
    assert (tmp_path / "m.json").read_bytes() == newer


def test_a_policy_that_disagrees_with_the_tree_is_damage(text):
    assert refusal(text.replace('"missing":"impute"', '"missing":"learned"')) == "model_damaged"


@pytest.mark.parametrize("policy", ["impute", "surrogate"])
def test_any_changed_value_is_refused_or_leaves_a_working_model(policy):
    model, data = random_model(2, policy, max_depth=2)
    stored, draw, refused = json.loads(to_json(model)), random.Random(0), 0
    for _ in range(400):
        holder = changed = copy.deepcopy(stored)
        while True:
            key = draw.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not (holder[key] and isinstance(holder[key], dict | list)) or draw.random() < 0.1:
                break
            holder = holder[key]
        holder[key] = draw.choice(
            [None, -1, 0, 1.0, 99, 1.5, 10**400, np.nan, "x", True, [], {}, [[]]]
        )
        try:
            opened = from_json(json.dumps(changed))
        except InputError:
            refused += 1
        else:
            assert len(opened.predict(data.X)) == len(data.y)
            assert all([rules_text(opened), python_function(opened), to_json(opened)])
    assert refused > 200
