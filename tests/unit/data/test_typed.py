import random

import numpy as np
import pytest

from namulab.base.notices import InputError
from namulab.data import Plan, read_table
from namulab.data.typed.counts import read_counts
from namulab.data.typed.lists import read_list
from namulab.data.typed.rows import read_lists, read_pasted_table, read_table_node

pytestmark = pytest.mark.pyodide


def labels_of(node):
    return [node.schema.target.classes[code] for code in node.data.y]


@pytest.mark.parametrize(
    ("text", "labels", "separator"),
    [
        ("0 1 0", "0|1|0", "spaces"),
        ("0,1,0", "0|1|0", "commas"),
        ("0,1,", "0|1", "commas"),
        ("0 1, 1 0", "0|1|1|0", "commas"),
        ("예, 아니오", "예|아니오", "commas"),
        ("예，아니오", "예|아니오", "commas"),
        ("AABBA", "A|A|B|B|A", "characters"),
        ("0|1|1", "0|1|1", "bars"),
        ("yes/no/yes", "yes|no|yes", "slashes"),
        ("yes no N/A", "yes|no|N/A", "spaces"),
        ("c(1,0,1)", "1|0|1", "commas"),
        ("-1", "-1", "spaces"),
        ("yes no yes\nno no yes", "yes|no|yes|no|no|yes", "lines"),
        ("so so, good, so so", "so so|good|so so", "commas"),
        ("0110", "0|1|1|0", "characters"),
        ("+ - - +", "+|-|-|+", "spaces"),
        ("not spam\r\nspam\r\n", "not spam|spam", "lines"),
        ("not spam, spam,\nspam", "not spam|spam|spam", "commas"),
        ("0 1 0\n1 1", "0|1|0|1|1", "lines"),
        ("0,1\n1,0", "0|1|1|0", "commas"),
        ("a\tb c\ta", "a|b c|a", "tabs"),
        ("yes; no", "yes|no", "semicolons"),
        ("y = np.array([0, 1, 1])", "0|1|1", "commas"),
        ("['a', \"b\"]", "a|b", "commas"),
        ("1 1.0 2", "1|1|2", "spaces"),
        ("\ufeffYes yes Yes no", "Yes|Yes|Yes|no", "spaces"),
        ("label\n0\n1\n1", "0|1|1", "lines"),
    ],
)
def test_labels_are_read_as_typed(text, labels, separator):
    node = read_lists(text)
    assert (labels_of(node), node.separator) == (labels.split("|"), separator)


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("5 6 -2.5", [5, 6, -2.5]),
        ("100 200 300", [100, 200, 300]),
        ("100,200,300", [100, 200, 300]),
        ("1,2, 3,4", [1, 2, 3, 4]),
        ("1,200 1,500", [1200, 1500]),
        ("1,200, 1,500", [1200, 1500]),
        ("1,5 2,5", [1.5, 2.5]),
        ("1,5; 2,5", [1.5, 2.5]),
        ("1,200\n900", [1200, 900]),
        ("100 200\n300 400", [100, 200, 300, 400]),
        ("−1 1e-3", [-1, 0.001]),
        ("120", [120]),
    ],
)
def test_numbers_are_read_as_typed(text, numbers):
    assert read_lists(text, regression=True).data.y.tolist() == numbers


def test_any_list_survives_any_separator():
    rng = random.Random(0)
    for _ in range(200):
        cells = rng.choices(["a", "b", "10", "2", "예", "아니오", "<b>"], k=rng.randint(2, 9))
        typed = read_list(rng.choice([" ", ",", ", ", ";", "\t", "\n", "\r\n"]).join(cells), True)
        assert [typed.heading] * bool(typed.heading) + typed.cells == cells


def test_numeric_classes_sort_as_numbers():
    assert read_lists("10 2 1").schema.target.classes == ("1", "2", "10")


def test_x_may_hold_gaps_categories_or_dates():
    np.testing.assert_equal(read_lists("a b a", "1,,3").data.X[:, 0], [1, np.nan, 3])
    assert read_lists("a b a", "PQP").schema.features[0].levels == ("P", "Q")
    assert read_lists("a b", "2024-01-01 2024-02-01").schema.features[0].kind == "date"


def test_dropped_rows_are_counted_and_keep_their_numbers():
    node = read_lists("0 ? 1 1", weights="1 1 0 1/3")
    assert [(each.code, each.values) for each in node.notices] == [
        ("typed_no_target", {"count": 1}),
        ("typed_no_weight", {"count": 1}),
    ]
    assert (node.data.X[:, 0].tolist(), node.data.weights.tolist()) == ([1, 4], [1, 1 / 3])


@pytest.mark.parametrize(
    ("arguments", "code", "field"),
    [
        ({"y": " "}, "typed_no_labels", "labels"),
        ({"y": "", "regression": True}, "typed_no_y", "y"),
        ({"y": "1 inf 3", "regression": True}, "typed_not_a_number", "y"),
        ({"y": "a b", "x": "1 2 3"}, "typed_x_length", "x"),
        ({"y": "a b a b", "x": "1 2 3o 4"}, "typed_not_a_number", "x"),
        ({"y": "a b a", "x": "p,,q", "weights": "0 1 0"}, "no_feature_columns", None),
        ({"y": "a b", "weights": "1"}, "typed_weights_length", "weights"),
        ({"y": "a b", "weights": "1 -1"}, "typed_not_an_amount", "weights"),
        ({"y": "a b", "weights": "1 1/0"}, "typed_not_an_amount", "weights"),
        ({"y": "a b", "weights": "0 0"}, "typed_all_zero", "weights"),
        ({"y": "ab" * 5001}, "typed_too_many_rows", "labels"),
        ({"y": " ".join(map(str, range(101)))}, "typed_too_many_classes", None),
    ],
)
def test_a_mistake_names_its_box(arguments, code, field):
    with pytest.raises(InputError) as refusal:
        read_lists(**arguments)
    assert (refusal.value.code, refusal.value.values.get("field")) == (code, field)
    assert "{" not in str(refusal.value)


@pytest.mark.parametrize(
    "text",
    [
        "4 1 | 1 4",
        "4,1|1,4",
        "[4, 1], [1, 4]",
        "4:1 / 1:4",
        "4 1\n1 4\n",
        "4,1/1,4",
        "4:1 vs 1:4",
        "{4,1} {1,4}",
        "４，１｜１，４",
        "4개 1개 | 1개 4개",
    ],
)
def test_counts_are_read_as_typed(text):
    assert read_counts(text).children.tolist() == [[4, 1], [1, 4]]


@pytest.mark.parametrize(
    ("text", "children", "classes"),
    [
        ("[9+,5-]", [[9, 5]], ("+", "-")),
        ("[6+, 2−] [3+, 3−]", [[6, 2], [3, 3]], ("+", "−")),
        ("yes: 9, no: 5", [[9, 5]], ("yes", "no")),
        ("9 yes\n5 no", [[9, 5]], ("yes", "no")),
        ("예 9명 아니요 5명", [[9, 5]], ("예", "아니요")),
        ("Yes 2 No 3 | yes 4 | no 2 yes 3", [[2, 3], [4, 0], [3, 2]], ("Yes", "No")),
        ("1/4 3/4", [[0.25, 0.75]], ()),
        ("1e-1 2", [[0.1, 2]], ()),
    ],
)
def test_counts_may_name_their_classes(text, children, classes):
    counts = read_counts(text)
    assert (counts.children.tolist(), counts.classes) == (children, classes)


def test_two_splits_may_name_their_classes_in_different_orders():
    first, second = read_counts("a 1 b 2 | a 3 b 4"), read_counts("B 2 A 1 | B 4 A 3")
    assert second.in_order_of(first).tolist() == [[1, 2], [3, 4]]


@pytest.mark.parametrize(
    "text",
    [
        "sky wind play\nsunny weak no\nrain strong yes\n",
        "sky     wind    play\n\nsunny   weak    no\n rain   strong  yes",
    ],
)
def test_a_table_copied_from_a_slide_is_split_at_its_spaces(text):
    table = read_pasted_table(text)
    assert (table.names, table.n_rows) == (("sky", "wind", "play"), 2)


def test_a_cell_of_an_aligned_table_keeps_its_one_space():
    table = read_pasted_table("the sky  play\nlight rain  no\nhot sun  yes")
    assert table.names == ("the sky", "play")


@pytest.mark.parametrize(
    ("arguments", "codes"),
    [
        ({"y": "Play\nyes\nno\nyes\nno"}, ["typed_maybe_heading"]),
        ({"y": "no\nyes\nyes"}, []),
        ({"y": "a a b", "x": "60K 75K 125K"}, ["typed_units"]),
        ({"y": "a a b", "x": "1st 2nd 3rd"}, []),
        ({"y": "a a b", "weights": "½ ¼ ¼"}, []),
    ],
)
def test_a_doubtful_reading_is_pointed_out(arguments, codes):
    assert [notice.code for notice in read_lists(**arguments).notices] == codes


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("|", "typed_no_counts"),
        ("4 1 | 1", "typed_counts_ragged"),
        ("4 1 x", "typed_not_an_amount"),
        ("4 -1", "typed_not_an_amount"),
        ("yes 4 yes 1", "typed_not_an_amount"),
        ("4/1 | 1/4", "typed_counts_single"),
        ("4 1 | 0 0", "typed_all_zero"),
    ],
)
def test_unusable_counts_are_refused(text, code):
    with pytest.raises(InputError) as refusal:
        read_counts(text)
    assert refusal.value.code == code


def test_an_id_column_is_left_out_until_asked_for():
    rows = "".join(f"D{day},{'ab'[day % 2]},{'yn'[day < 3]}\n" for day in range(9))
    table = read_table(f"day,wind,play\n{rows}".encode())
    names = [
        [feature.name for feature in read_table_node(table, Plan(), with_ids).schema.features]
        for with_ids in (False, True)
    ]
    assert names == [["wind"], ["day", "wind"]]


@pytest.mark.parametrize(
    ("cells", "advice"),
    [(("1,200", "980"), "no thousands mark"), (("01/02/2024", "03/04/2024"), "year-month-day")],
)
def test_a_guess_is_mended_by_retyping_since_typed_input_has_no_settings(cells, advice):
    table = read_pasted_table("x\ty\n{}\ta\n{}\tb".format(*cells))
    for node in (read_lists("a b", "\n".join(cells)), read_table_node(table, Plan())):
        (told,) = map(str, node.notices)
        assert advice in told
        assert "change the" not in told


@pytest.mark.parametrize(
    ("text", "children"),
    [
        ("1,200 800", [[1200, 800]]),
        ("1,200, 800 | 30, 1,000,000", [[1200, 800], [30, 1_000_000]]),
        ("yes: 1,200, no: 800", [[1200, 800]]),
        ("[1,200+, 800-]", [[1200, 800]]),
        ("100,200", [[100, 200]]),
        ("100,200,300", [[100, 200, 300]]),
        ("100,200 | 300,400", [[100, 200], [300, 400]]),
        ("100,200 | 30,40", [[100, 200], [30, 40]]),
    ],
)
def test_a_comma_in_counts_marks_thousands_where_something_else_parts_them(text, children):
    assert read_counts(text).children.tolist() == children
