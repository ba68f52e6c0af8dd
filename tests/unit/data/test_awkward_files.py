"""Files in the shapes that surveys, statistics offices, R, Orange and Weka write."""

import random

import pytest

from namulab.base.notices import InputError
from namulab.data import Plan, ReadOptions, encode, prepare, read_table
from namulab.data.roles import named_as_target
from tests.support.tables import TABLES, cells, codes, read, workbook

pytestmark = pytest.mark.pyodide


def fixture(name, **options):
    return read_table(TABLES / name, ReadOptions(**options))


@pytest.mark.parametrize(
    ("name", "rows", "features", "target", "classes", "notice"),
    [
        ("genotypes.csv", 6, "genotype", "trait", ("dominant", "recessive"), "case_kept"),
        ("dash-for-zero.csv", 24, "나이", "보험금", (), "dash_as_zero"),
        ("row-numbers.data", 60, "V2", "V3", ("a", "b", "c"), "left_out_row_numbers"),
        ("total-first.csv", 12, "인구", "예산", (), "total_skipped"),
        ("three-line-header.tab", 8, "sky,wind", "go", ("no", "yes"), "units_skipped"),
        ("question-row.csv", 12, "Q1,Q2", "Q3", ("No", "Yes"), "units_skipped"),
        ("two-headers.csv", 12, "2022 세대,2022 인구,2023 세대", "2023 인구", (), "header_joined"),
        ("tiny.arff", 5, "sky,temp,wind", "go", ("yes", "no"), None),
        ("numeric.arff", 30, "width,height", "size", ("small", "mid", "big"), None),
        ("r-row-names.txt", 12, "age,ride", "pay", ("hi", "lo"), "left_out_row_numbers"),
        ("spaces-and-tab.data", 10, "V1,V2", "V3", (), "spaces_separate"),
        ("spss-null.csv", 48, "score,sex", "ill", ("no", "yes"), None),
        ("question-marks.csv", 12, "age,job", "pay", ("hi", "lo"), "gap_words_in_text"),
        ("coded-classes.csv", 10, "age", "risk", (1, 2), None),
        ("remarks-last.csv", 12, "age,remarks", "pay", ("hi", "lo"), None),
    ],
)
def test_each_file_gives_its_rows_and_columns(name, rows, features, target, classes, notice):
    table = fixture(name)
    prepared = prepare(table)
    schema, told = prepared.schema, codes(table) + codes(prepared)
    assert len(prepared.table_rows) == table.n_rows == rows
    assert ",".join(feature.name for feature in schema.features) == features
    assert (schema.target.name, schema.target.classes) == (target, classes)
    assert notice in told if notice else not told


def test_case_is_folded_among_words_and_kept_among_short_codes():
    assert fixture("genotypes.csv").column("genotype").levels == ("AA", "Aa", "aa")
    assert fixture("genotypes.csv", merge_codes=True).column("genotype").levels == ("AA",)
    assert read("g,y\nAaBb,1\naaBB,2\nAABB,3\n").column("g").levels == ("AABB", "AaBb", "aaBB")
    assert read("g,y\nNo,1\nno,2\nYes,3\nNo,4\n").column("g").levels == ("No", "Yes")


@pytest.mark.parametrize(
    ("dash", "options", "value", "told"),
    [
        (" - ", {}, 0, ["dash_as_zero"]),
        (" $-   ", {}, 0, ["dash_as_zero"]),
        ("-", {}, None, ["dash_as_gap"]),
        ("-", {"dash": "zero"}, 0, []),
        (" - ", {"dash": "gap"}, None, []),
    ],
)
def test_a_dash_is_named_and_can_be_either(dash, options, value, told):
    table = read(f"v,y\n5,a\n{dash},b\n7,a\n", **options)
    assert (cells(table)["v"], codes(table)) == ([5, value, 7], told)


BODY = "25,1.5,yes\n41,20.25,no\n33,7,yes\n"
NAMES = ("age", "pay", "buy")


@pytest.mark.parametrize(
    ("header", "names"),
    [
        ("age,pay,buy\n-,-,-\n", NAMES),
        ("age,pay,buy\n-----,---,====\n", NAMES),
        ("age,pay,buy\nyears,-,-\n", NAMES),
        ("age,pay,buy\nc,continuous,d\n,,class\n", NAMES),
        ('age,pay,buy\nYour age?,Your pay?,Would you?\n{"Id":1},{"Id":2},{"Id":3}\n', NAMES),
        ("age,pay,buy\nTotal,28.75,\n", NAMES),
        ("'age','pay','buy'\n", NAMES),
        ("2022,2023,\nn,n,buy\n", ("2022 n", "2023 n", "2023 buy")),
        ("2022,2022,buy\nage,pay,buy\n", ("2022 age", "2022 pay", "buy")),
        ("A,A,buy\nx,x,buy\nage,pay,buy\n", ("A x age", "A x pay", "buy")),
    ],
)
def test_a_header_may_have_several_lines(header, names):
    table = read(header + BODY)
    assert list(cells(table).values()) == [[25, 41, 33], [1.5, 20.25, 7], ["yes", "no", "yes"]]
    assert table.names == names


def test_a_heading_merged_across_names_each_of_its_columns():
    rows = [["town", 2022, None, 2023, None], [None, "m", "f", "m", "f"]]
    rows += [["A", 5, 6, 7, 9], ["B", 1, 3, 3, 4]]
    table = read(workbook(merged=["A1:A2", "B1:C1", "D1:E1"], Sheet=rows))
    assert (table.names, table.n_rows) == (("town", "2022 m", "2022 f", "2023 m", "2023 f"), 2)


@pytest.mark.parametrize(
    "text",
    ["x,y\n-,-\n+,-\n-,+\n", "x,y\nc,d\nd,c\nc,d\n", "x,y\nfew,b\n1,a\n2,c\n"],
)
def test_a_first_row_of_data_is_not_taken_to_describe_the_columns(text):
    assert read(text).n_rows == 3


def test_single_quotes_hold_a_cell_and_apostrophes_stay():
    text = "n,shop\n'1','Lee, Sons'\n2, 'it''s \"so\"'\n3,O'Neil's\n4,\"a,'b',c\"\n5,'90s\n"
    shops = ["Lee, Sons", 'it\'s "so"', "O'Neil's", "a,'b',c", "'90s"]
    assert cells(read(text)) == {"n": [1, 2, 3, 4, 5], "shop": shops}


@pytest.mark.parametrize("separator", " \t")
@pytest.mark.parametrize("quote", ['"', ""])
def test_r_writes_no_name_above_its_row_names(separator, quote):
    text = (TABLES / "r-row-names.txt").read_text().replace(" ", separator).replace('"', quote)
    assert cells(read(text)) == cells(fixture("r-row-names.txt"))


def test_a_refusal_names_the_line():
    with pytest.raises(InputError, match="Line 2 has 4 cells"):
        fixture("comma-in-first-row.csv")
    with pytest.raises(InputError, match="Line 5 of the file is not valid CP949"):
        fixture("one-bad-byte.csv", encoding="cp949")


def test_an_index_with_repeats_is_left_out_and_a_plain_x_is_not():
    joined = "".join(f"{at % 10},{at * at % 7},{'ab'[at % 2]}\n" for at in range(20))
    assert read(f",x,y\n{joined}").columns[0].left_out == "row_numbers"
    assert read(f"step,x,y\n{joined}").columns[0].left_out is None
    assert read("".join(f"{at},{at % 3}\n" for at in range(20))).columns[0].left_out is None


ARFF = """% made up
@RELATION\tthe walk
@ATTRIBUTE\t'sky now'\t{sun, 'light rain', snow}  % snow never comes
@attribute grade {3,1,2}
@attribute n integer [0,9]
@attribute day date "yyyy-MM-dd"
@attribute go {Y,y}
@data
'light rain',1,2.5,2024-01-02,y
% a comment

sun, 3, ?, ?, Y
{2 4, 3 2024-01-03}
"""


def test_arff_keeps_its_declared_levels_and_its_line_numbers():
    table = read(ARFF)
    assert cells(table) == {
        "sky now": ["light rain", "sun", "sun"],
        "grade": ["1", "3", "3"],
        "n": [2.5, None, 4],
        "day": ["2024-01-02", None, "2024-01-03"],
        "go": ["y", "Y", "Y"],
    }
    assert (table.lines.tolist(), table.notices) == ([9, 12, 13], ())
    prepared = prepare(table)
    sky, grade = prepared.schema.features[:2]
    assert (sky.levels, grade.levels) == (("sun", "light rain", "snow"), ("3", "1", "2"))
    assert encode(table, prepared.schema).X[:, :2].tolist() == [[1, 1], [0, 0], [0, 0]]


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [("sun, 3", "fog, 3", 12), (",2.5,", ",", 9), ("2.5", "x", 9), ("{3,1,2}", "{" + "a," * 60, 4)],
)
def test_a_fault_in_arff_names_its_line(old, new, line):
    with pytest.raises(InputError, match=f"Line {line} of this ARFF"):
        read(ARFF.replace(old, new))


def test_any_damaged_arff_gives_a_table_or_a_worded_error():
    draw, tables = random.Random(0), 0
    for _ in range(300):
        at = draw.randrange(len(ARFF))
        text = ARFF[:at] + draw.choice(["", *"{},'\n%?\\ "]) + ARFF[at + draw.randrange(4) :]
        try:
            tables += read(text).n_rows > 0
        except InputError as error:
            assert str(error)  # noqa: PT017
    assert tables > 50


def test_with_a_group_and_a_time_the_plan_says_which_is_honoured():
    table, roles = fixture("patients-over-time.csv"), {"patient": "group", "visit_date": "time"}
    for way, notice in (("group", "group_before_time"), ("time", "time_before_group")):
        rows = prepare(table, Plan(roles=roles, hold_out_by=way))
        is_apart = set(rows.groups[rows.train]).isdisjoint(rows.groups[rows.validation])
        is_later = rows.times[rows.train].max() < rows.times[rows.validation].min()
        assert (is_apart, is_later, codes(rows)) == (way == "group", way == "time", [notice])


def test_classes_can_be_named_and_keep_their_labels():
    table = read("x,y\n1,0\n2,1\n3,0\n")
    target = prepare(table, Plan(class_names={"0": "died", "7": "gone"})).schema.target
    assert (target.classes, target.labels) == (("died", "1"), (0, 1))
    with pytest.raises(InputError, match="both be called “1”"):
        prepare(table, Plan(class_names={"0": "1"}))


@pytest.mark.parametrize(
    ("names", "target"),
    [
        ("Survived,Pclass,class", "Survived"),
        ("Class,a,b", "Class"),
        ("a,true_label,b", "true_label"),
        ("y,a,b", "y"),
        ("Status,marital status,b", "Status"),
        ("pos y,Pclass,b", None),
    ],
)
def test_a_name_can_mark_the_target(names, target):
    found = named_as_target(read(f"{names}\n0,5,6\n1,7,8\n"))
    assert (found and found.name) == target


def test_a_spreadsheets_count_of_days_is_pointed_out():
    assert codes(read("order date,y\n45312,a\n45367,b\n")) == ["maybe_serial_dates"]
    assert codes(read("pay,y\n45312,a\n45367,b\n")) == []
