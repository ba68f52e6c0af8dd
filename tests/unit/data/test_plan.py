"""Roles, targets, held-out rows, encodings, and reading a table to predict."""

import math

import numpy as np
import pytest

from namulab.base.notices import InputError
from namulab.data import Plan, encode, prepare, read_table, table_from_cells
from namulab.tree import NEW_LEVEL
from tests.support.tables import codes, read

pytestmark = pytest.mark.pyodide

NAN = math.nan
WEATHER = "sky,wind,day,play\nsun,3,2024-01-02,no\nrain,,2024-01-03,yes\n,5,2024-01-04,no\n"


def table_of(**columns):
    rows = zip(*columns.values(), strict=True)
    return read("\n".join(",".join(map(str, row)) for row in (columns, *rows)))


def counting(n, **more):
    return table_of(x=range(n), **more, y=[row % 2 for row in range(n)])


def refusal(table, **plan):
    with pytest.raises(InputError) as caught:
        prepare(table, Plan(**plan))
    assert str(caught.value)
    return caught.value


def same(actual, expected):
    return np.array_equal(actual, expected, equal_nan=True)


@pytest.mark.parametrize(
    ("name", "values", "reason"),
    [
        ("x", range(1, 41), None),
        ("year", range(1981, 2021), None),
        ("paid", range(40), None),
        ("number of rooms", range(40), None),
        ("zone_id", [1, 2] * 20, None),
        ("town", [f"t{row % 32}" for row in range(40)], None),
        ("town", [f"t{row % 33}" for row in range(40)], "many_levels"),
        ("No.", range(1, 41), "row_numbers"),
        ("Unnamed: 0", range(40), "row_numbers"),
        ("PassengerId", range(40), "identifier"),
        ("학번", range(2024000, 2024040), "identifier"),
        ("ticket", [*range(39), 0], "identifier"),
        ("Day", [f"D{row}" for row in range(40)], "identifier"),
        ("Name", [f"p{row}" for row in range(40)], "names"),
        ("notes", [""] * 40, "empty"),
    ],
)
def test_columns_that_only_tell_rows_apart_start_left_out(name, values, reason):
    table = table_of(a=[5] * 40, **{name: values}, y=[0, 1] * 20)
    assert table.column(name).left_out == reason
    assert codes(prepare(table)) == [f"left_out_{reason}"] * bool(reason)
    included = prepare(table, Plan(roles={name: "feature"})).schema.features
    assert len(included) == (1 if reason == "empty" else 2)


@pytest.mark.parametrize(
    ("values", "plan", "classes", "y"),
    [
        ("bab", {}, ("a", "b"), [1, 0, 1]),
        ([1, 0, 1], {}, (0, 1), [1, 0, 1]),
        ([1, 0, 1], {"task": "regression"}, (), [1, 0, 1]),
        ([10, 2, 9], {}, (), [10, 2, 9]),
        ([10, 2, 9], {"task": "classification"}, (2, 9, 10), [2, 0, 1]),
        ([1, 10, 100], {"transform": "log"}, (), [0, 2.302585093, 4.605170186]),
        ([10, 2, 9], {"transform": "above", "threshold": 2}, ("<= 2", "> 2"), [1, 0, 1]),
        ([10, 2, 9], {"transform": "above"}, ("<= 9", "> 9"), [1, 0, 0]),
        ([7, 2, 7], {"transform": "above"}, ("<= 2", "> 2"), [1, 0, 1]),
    ],
)
def test_the_target(values, plan, classes, y):
    prepared = prepare(table_of(x=[4, 5, 6], y=values), Plan(**plan))
    assert prepared.schema.target.classes == classes
    assert prepared.data.y.tolist() == pytest.approx(y)


def test_rows_without_a_target_are_counted_and_lend_no_levels():
    prepared = prepare(read("x,y\np,a\nq,\nr,b\n"))
    assert prepared.table_rows.tolist() == [0, 2]
    assert prepared.notices[0].values == {"column": "y", "count": 1, "lines": ["3"]}
    assert prepared.schema.features[0].levels == ("p", "r")
    assert prepared.data.X.tolist() == [[0], [1]]


@pytest.mark.parametrize(
    ("plan", "code"),
    [
        ({"target": "nope"}, "no_such_column"),
        ({"target": "day"}, "target_is_date"),
        ({"task": "regression"}, "target_is_category"),
        ({"target": "wind", "transform": "above", "threshold": 5}, "threshold_splits_nothing"),
        ({"roles": dict.fromkeys(["sky", "wind", "day"], "ignored")}, "no_feature_columns"),
        ({"roles": {"sky": "weight"}}, "weight_column_is_text"),
        ({"roles": {"wind": "weight"}}, "weight_cell_unusable"),
        ({"roles": {"sky": "group"}}, "group_cell_unusable"),
        ({"roles": {"sky": "time"}}, "time_column_is_text"),
        ({"roles": {"day": "time", "wind": "time"}}, "role_given_twice"),
        ({"roles": {"day": "holdout"}}, "marker_needs_two_values"),
        ({"test_share": 1}, "bad_table_option"),
    ],
)
def test_an_impossible_plan_names_its_cause(plan, code):
    assert refusal(read(WEATHER), **plan).code == code


def test_a_logarithm_names_the_line_that_has_none_and_classes_have_a_limit():
    assert refusal(table_of(x=[4, 5, 6], y=[2, 0, 3]), transform="log").values["line"] == 3
    many = table_of(x=range(101), y=range(5, 106))
    assert refusal(many, task="classification").code == "target_too_varied"


@pytest.mark.parametrize(
    ("rows", "plan", "sizes"),
    [
        (50, {}, (50, 0, 0)),
        (51, {}, (36, 15, 0)),
        (100, {}, (70, 30, 0)),
        (100, {"train_on_all": True}, (100, 0, 0)),
        (10, {"train_on_all": False}, (7, 3, 0)),
        (100, {"test_share": 0.2}, (56, 24, 20)),
        (100, {"test_share": 0.2, "train_on_all": True}, (80, 0, 20)),
    ],
)
def test_every_row_is_in_one_part(rows, plan, sizes):
    prepared = prepare(counting(rows), Plan(**plan))
    parts = (prepared.train, prepared.validation, prepared.test)
    assert tuple(map(len, parts)) == sizes
    assert sorted(np.concatenate(parts)) == list(range(rows))


def test_the_parts_depend_on_the_seed_and_not_on_the_cells():
    plan = Plan(test_share=0.2)
    one, other = prepare(counting(80), plan), prepare(table_of(x=[1] * 80, y=range(80)), plan)
    assert same(one.validation, other.validation)
    assert same(one.test, other.test)
    assert same(one.test, prepare(counting(80), Plan(test_share=0.2, train_on_all=True)).test)
    assert not same(one.test, prepare(counting(80), Plan(test_share=0.2, seed=1)).test)


@pytest.mark.parametrize(
    ("name", "values", "validation"),
    [
        ("part", ["train", "TEST", "test", "test"], [1, 2, 3]),
        ("part", ["검증", "학습", "검증", "검증"], [0, 2, 3]),
        ("is_train", [1, 0, 0, 0], [1, 2, 3]),
        ("isTest", ["yes", "yes", "yes", "no"], [0, 1, 2]),
        ("part", ["B", "A", "B", "B"], [1]),
        ("part", ["B", "B", "A", "A"], [2, 3]),
        ("part", ["", "", "*", ""], [2]),
    ],
)
def test_a_two_valued_marker_in_any_spelling(name, values, validation):
    prepared = prepare(counting(4, **{name: values}), Plan(roles={name: "holdout"}))
    assert (prepared.validation.tolist(), len(prepared.test)) == (validation, 0)


def test_a_marker_is_found_by_its_words_and_can_be_turned_round_or_off():
    table = read("x,y,part\n1,5,train\n2,6,train\n3,8,test\n")
    assert (prepare(table).plan.target, prepare(table).validation.tolist()) == ("y", [2])
    assert prepare(table, Plan(validation_label="train")).validation.tolist() == [0, 1]
    assert prepare(table, Plan(train_on_all=True)).train.tolist() == [0, 1, 2]
    assert prepare(counting(4, part=["test", "train", "val", "train"])).test.tolist() == [0]


@pytest.mark.parametrize("seed", range(5))
def test_a_group_is_never_in_two_parts(seed):
    table = counting(120, g=[f"g{row * row % 17}" for row in range(120)])
    prepared = prepare(table, Plan(roles={"g": "group"}, test_share=0.2, seed=seed))
    parts = [set(prepared.groups[p]) for p in (prepared.train, prepared.validation, prepared.test)]
    assert all(parts)
    assert sum(map(len, parts)) == len(set(prepared.groups))


def test_training_rows_are_the_past():
    table = counting(120, t=[row * 7 % 20 for row in range(120)])
    prepared = prepare(table, Plan(roles={"t": "time"}, test_share=0.25))
    parts = (prepared.train, prepared.validation, prepared.test)
    spans = [(prepared.times[part].min(), prepared.times[part].max()) for part in parts]
    assert spans == [(0, 9), (10, 14), (15, 19)]


@pytest.mark.parametrize(
    ("categories", "names", "learned", "new"),
    [
        ("sets", ["sky"], [[1], [0], [NAN]], [[NEW_LEVEL], [1]]),
        ("codes", ["sky #"], [[1], [0], [NAN]], [[NAN], [1]]),
        ("one_hot", ["sky=rain", "sky=sun"], [[0, 1], [1, 0], [NAN, NAN]], [[0, 0], [0, 1]]),
    ],
)
def test_categories_are_encoded_alike_for_learning_and_predicting(categories, names, learned, new):
    prepared = prepare(read(WEATHER), Plan(categories=categories))
    assert [feature.name for feature in prepared.schema.features] == [*names, "wind", "day"]
    assert same(prepared.data.X[:, :-2], learned)
    assert same(encode(read(WEATHER), prepared.schema).X, prepared.data.X)
    other = read("id,Day,wind,sky\n7,2 Jan 1970,NA,snow\n8,,4, SUN\n")
    X, notices, _ = encode(other, prepared.schema)
    assert same(X[:, :-2], new)
    assert same(X[:, -2:], [[NAN, 1], [4, NAN]])
    assert notices[0].values == {"column": "sky", "count": 1, "levels": ["snow"]}


def test_a_level_that_only_held_out_rows_have_is_numbered_last():
    table = read("c,part,y\nc,train,1\nb,test,0\n,test,0\na,train,0\n")
    prepared = prepare(table, Plan(categories="codes"))
    assert prepared.schema.features[0].levels == ("a", "c", "b")
    assert same(prepared.data.X, [[1], [2], [NAN], [0]])
    assert same(encode(table, prepared.schema).X, prepared.data.X)


def test_a_table_to_predict_is_read_with_the_models_types():
    schema = prepare(read("zone,n,y\nNA,1,a\n1.50,2,b\nEU,3,a\nAS,4,a\n")).schema
    assert same(encode(read("zone,n\nNA,NA\nEU,2\n"), schema).X, [[3, NAN], [2, 2]])
    assert same(encode(read("zone,n\n1.5,2\n"), schema).X, [[0, 2]])
    assert same(encode(table_from_cells(["zone", "n"], [["", "?"]]), schema).X, [[NAN, NAN]])
    for text, code in [
        ("zone,n\nEU,abc\n", "model_expects_number"),
        ("zone,n\nEU,1\nEU,2\nEU,l\n", "model_expects_number"),
        ("zone,m\nEU,1\n", "columns_absent"),
    ]:
        with pytest.raises(InputError) as caught:
            encode(read(text), schema)
        assert caught.value.code == code


def test_a_constant_quantity_is_a_target():
    prepared = prepare(read_table(b"x,y\n1,3\n2,3\n3,3\n"))
    assert (prepared.data.y.tolist(), prepared.notices) == ([3, 3, 3], ())
