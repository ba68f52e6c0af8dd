import math
import operator
import re

import numpy as np
import pytest

from namulab.data.schema import Feature, Schema, Target
from namulab.data.spelling import spell_cell, spell_number
from namulab.rules import RuleWriter
from namulab.rules.text import rule_text
from namulab.tree import Dataset, Pick, Question, Settings, fit_tree, route

pytestmark = pytest.mark.pyodide

NAN = math.nan
NUMBER = Feature("x")
DAY = Feature("day", "date")
COLOUR = Feature("colour", "category", ("blue", "green", "red"))


def grown(feature, x, y, picks=(), **settings):
    levels = len(feature.levels) if feature.kind == "category" else 0
    data = Dataset(np.array(x, float)[:, None], y, max(y) + 1, (levels,))
    writer = RuleWriter(Schema((feature,), Target("y")), data.X)
    return fit_tree(data, Settings(**settings), picks), writer


def rules(*arguments, **settings):
    tree, writer = grown(*arguments, **settings)
    return [rule_text(writer.rule(tree, leaf)) for leaf in np.flatnonzero(tree.is_leaf)]


def test_bounds_on_one_column_merge_into_an_interval():
    assert rules(NUMBER, [1, 2, 3], [0, 1, 2]) == ["x ≤ 1.5", "1.5 < x ≤ 2.5", "x > 2.5"]


def test_level_sets_merge_into_their_intersection():
    picks = [Pick("", 0, left_levels=(0, 2))]
    assert rules(COLOUR, [0, 1, 2], [0, 1, 2], picks) == [
        "colour = blue",
        "colour = red",
        "colour = green",
    ]
    assert rules(COLOUR, [0, 1, 2], [0, 1, 0])[1] == "colour = green"
    assert rules(COLOUR, [0, 1, 2], [0, 1, 0])[0] == "colour is one of blue, red"


@pytest.mark.parametrize("feature", [NUMBER, COLOUR])
def test_a_question_about_gaps_never_shows_infinity(feature):
    name = feature.name
    assert rules(feature, [1, 1, NAN], [0, 0, 1]) == [
        f"{name} is not missing",
        f"{name} is missing",
    ]


def test_gaps_are_mentioned_on_the_side_that_training_sent_them():
    assert rules(NUMBER, [1, 2, 3, 4, NAN], [0, 0, 1, 1, 0]) == ["x ≤ 2.5 or missing", "x > 2.5"]


def test_an_unforeseen_gap_has_a_side_but_no_mention():
    tree, writer = grown(NUMBER, [1, 2, 3], [0, 0, 1])
    left, right = writer.branches(tree, 0)
    assert (str(left), left.gaps, right.gaps) == ("x ≤ 2.5", True, False)


@pytest.mark.parametrize("policy", ["surrogate", "abstain"])
def test_a_gap_is_promised_no_side_where_the_policy_gives_none(policy):
    found = rules(NUMBER, [1, 2, 3, 4, NAN], [0, 0, 1, 1, 0], missing=policy, max_depth=1)
    assert found == ["x ≤ 2.5", "x > 2.5"]


def test_a_one_hot_column_reads_as_its_level():
    dream = Feature("island=Dream", levels=("Dream",), encoding="one_hot", source="island")
    assert rules(dream, [0, 1], [0, 1]) == ["island ≠ Dream", "island = Dream"]


@pytest.mark.parametrize(
    ("feature", "x", "left"),
    [
        (NUMBER, [20250104, 20250105], "x ≤ 20250104.5"),
        (NUMBER, [2e-8, 8e-8], "x ≤ 5e-8"),
        (NUMBER, [1 / 3, 1], "x ≤ 0.6667"),
        (NUMBER, [0.333333331234, 0.333333339876], "x ≤ 0.333333336"),
        (NUMBER, [1.0000000000000002, 1.0000000000000004], "x ≤ 1.0000000000000002"),
        (NUMBER, [-1, 1], "x ≤ 0"),
        (DAY, [19723, 19726], "day ≤ 2024-01-02"),
        (DAY, [-2, -1], "day ≤ 1969-12-30"),
        (DAY, [19723 + 9 / 24, 19723 + 11 / 24], "day ≤ 2024-01-01 10:00"),
    ],
)
def test_a_threshold_is_as_short_as_the_rows_allow(feature, x, left):
    assert rules(feature, x, [0, 1])[0] == left


def test_without_rows_a_threshold_keeps_every_digit():
    assert RuleWriter(Schema((NUMBER,), Target("y"))).threshold(0, 2 / 3) == "0.6666666666666666"


def test_cells_read_as_they_were_written():
    assert [spell_number(value) for value in (3.0, -0.0, 1e22)] == ["3", "0", "1e22"]
    assert [spell_cell(COLOUR, 2), spell_cell(DAY, 0), spell_cell(NUMBER, NAN)] == [
        "red",
        "1970-01-01",
        "",
    ]


def passes(text, row):
    """Reads a printed condition with no help from the package."""
    name = re.search(r"x(\d)", text)
    value = row[int(name[1])]
    if math.isnan(value):
        return text.endswith(("or missing", "is missing"))
    if text.endswith(" missing") and " is " in text:
        return text.endswith("is not missing")
    words = text.removesuffix(" or missing").split()
    terms = [value if word == name[0] else float(word) for word in words[::2]]
    signs = {"<": operator.lt, "≤": operator.le, ">": operator.gt}
    return all(signs[sign](*terms[at : at + 2]) for at, sign in enumerate(words[1::2]))


@pytest.mark.parametrize("policy", ["learned", "impute", "category"])
@pytest.mark.parametrize("seed", range(5))
def test_printed_rules_send_each_training_row_to_its_own_leaf_alone(seed, policy):
    random = np.random.default_rng(seed)
    X = random.normal(size=(60, 3)) * [1, 1e-9, 1] + [0, 0, 1e9]
    X[random.random(X.shape) < 0.15] = NAN
    tree = fit_tree(Dataset(X, random.integers(0, 3, 60), 3), Settings(missing=policy))
    writer = RuleWriter(Schema(tuple(Feature(f"x{at}") for at in range(3)), Target("y")), X)
    printed = {
        leaf: list(map(str, writer.rule(tree, leaf))) for leaf in np.flatnonzero(tree.is_leaf)
    }
    for row, end in zip(X, route(tree, X).node, strict=True):
        fitting = [leaf for leaf, rule in printed.items() if all(passes(c, row) for c in rule)]
        assert fitting == [end]


def test_a_level_with_a_comma_is_quoted():
    schema = Schema((Feature("eyes", "category", ("blue, grey", "brown", "green")),), Target("y"))
    left, _ = RuleWriter(schema).sides(Question(0, math.nan, ((0, 1), (2,))))
    assert str(left) == "eyes is one of “blue, grey”, brown"
