"""What `show` puts in a view, and what it keeps out."""

import json
import re

import pytest

from namulab import DecisionTreeClassifier, DecisionTreeRegressor, InputError, show
from namulab.base.plain import plain

X, Y = [[1], [2], [3], [4], [5], [6]], [5.125, 5.25, 6.375, 20.625, 21.75, 22.875]


def test_a_single_row_is_embedded_only_on_request():
    model = DecisionTreeRegressor(max_depth=1).fit(X, Y)

    def embedded(**options):
        text = json.dumps(plain(show(model, X, Y, **options)._contents))
        return [y for y in Y if repr(y) in re.findall(r"[\d.]+", text)]

    # 21.75 is also the mean of the right leaf.
    assert (embedded(), embedded(embed_rows=True)) == ([21.75], Y)


def test_rows_that_did_not_train_the_tree_are_held_out_and_explain_nothing():
    model = DecisionTreeClassifier().fit(X, list("aaabbb"))
    contents = show(model, X, list("aabbbb"))._contents
    assert (contents.has_training_rows, contents.nodes[""].rivals) == (False, None)
    assert contents.drawing.nodes[0].held_out.correct == 5
    assert contents.nodes[""].arithmetic.split.gain == 0.5


@pytest.mark.parametrize(
    ("given", "code"),
    [({"X": X}, "show_needs_both"), ({"top": "LLL"}, "show_no_node"), ({"row": X}, "show_one_row")],
)
def test_what_cannot_be_shown_is_refused_by_name(given, code):
    with pytest.raises(InputError) as refusal:
        show(DecisionTreeRegressor(max_depth=1).fit(X, Y), **given)
    assert refusal.value.notice.code == code


def test_a_column_that_the_tree_never_asks_about_is_a_rival_too():
    columns, labels = {"a": [1, 2, 3, 4], "b": ["p", "p", "q", "q"]}, list("nnyy")
    root = show(DecisionTreeClassifier().fit(columns, labels), columns, labels)._contents.nodes[""]
    assert ([rival.left.name for rival in root.rivals], root.tied) == (["a", "b"], 2)
