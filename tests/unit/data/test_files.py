"""Files as people save them give the same table as clean ones, or a message naming the cause."""

import datetime

import pytest

from namulab.base.notices import InputError
from namulab.data import limits, prepare, read_table
from tests.support.tables import EXPECTED_TABLES, TABLES, cells, codes, read, workbook

pytestmark = pytest.mark.pyodide

CLEAN = {"age": [25, 41, 33], "income": [1.5, 20.25, 7], "bought": ["yes", "no", "yes"]}
HEADER = "age,income,bought\n"
ROWS = "25,1.5,yes\n41,20.25,no\n33,7,yes\n"
TEXT = HEADER + ROWS


def refusal(text, **options):
    with pytest.raises(InputError) as caught:
        prepare(read(text, **options))
    assert str(caught.value)
    return caught.value


@pytest.mark.parametrize("name", [n for n, e in EXPECTED_TABLES.items() if "columns" in e])
def test_each_fixture_reads_as_expected(name):
    table = read_table(TABLES / name)
    used = {column.name: column.to_list() for column in table.columns if not column.left_out}
    assert used == EXPECTED_TABLES[name]["columns"]


def test_between_spaces_quotes_hold_a_cell_together_and_a_short_row_is_refused():
    text = "x name\n" + '1 "Ann Lee"\n2 Bo\n' * 200
    assert cells(read(text)) == {"x": [1, 2] * 200, "name": ["Ann Lee", "Bo"] * 200}
    short = refusal(f"{text}Cy \n3 Di\n")
    assert (short.code, short.values["line"]) == ("too_few_cells", 402)
    assert read("name\nAnn Lee\nBo Kim\n").names == ("name",)


@pytest.mark.parametrize(("written", "read_as"), [("NA", None), ('"NA"', "NA")])
def test_where_text_is_quoted_only_a_bare_na_is_a_gap(written, read_as):
    table = read(f'"region","x"\n"EU",1\n{written},2\n"AS",3\n')
    assert cells(table)["region"] == ["EU", read_as, "AS"]
    assert codes(table) == ["gap_words_in_text"] * (read_as is None)


def test_a_misspelled_column_is_answered_with_the_likeliest_first():
    with pytest.raises(InputError, match="are: income, age, bought"):
        read(TEXT).column("incme")


def test_the_fixtures_come_with_their_notices_and_messages():
    assert codes(prepare(read_table(TABLES / "na-is-a-gap.csv"))) == ["left_out_row_numbers"]
    assert codes(read_table(TABLES / "typed-labels.csv")) == ["labels_merged"]
    assert codes(read_table(TABLES / "markup.csv")) == []
    stray = refusal((TABLES / "stray-word.csv").read_bytes())
    assert stray.values == {"column": "height", "line": 5, "cell": "17O", "count": 1}
    extra = refusal((TABLES / "extra-cell.csv").read_bytes())
    assert (extra.code, extra.values["line"]) == ("too_many_cells", 4)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (TEXT.replace("\n", "\r"), []),
        (TEXT.replace("\n", "\r\n").rstrip(), []),
        (TEXT.replace("\n", "\r\r\n") + "\x1a", []),
        (TEXT.replace(",", "\t"), []),
        (TEXT.replace(",", " | "), []),
        (TEXT.replace(",", ", "), []),
        (TEXT.replace(",", " "), ["spaces_separate"]),
        ("  " + TEXT.replace(",", "   ").replace("\n", " \n  "), ["spaces_separate"]),
        (TEXT.replace(",", ";").replace(".", ","), []),
        ("sep=;\n" + TEXT.replace(",", ";"), []),
        ("\n\n" + HEADER + ",,\n" + ROWS + " \n,,\n", []),
        ("```csv\n" + TEXT + "```\n", []),
        (HEADER + ROWS.replace("\n", ",\n"), []),
        (TEXT.replace("\n", ",,\n"), ["empty_columns"]),
        (
            "|age|income|bought|\n|---|--:|\n".replace("--:|", "---:|:---|")
            + "|25|1.5|yes|\n|41|20.25|no|\n|33|7|yes|",
            ["empty_columns"],
        ),
        ("Survey, spring\n" + TEXT, ["titles_skipped"]),
        ("Year,2024,\nBy,Kim,\n" + TEXT, ["titles_skipped"]),
        ("# one, two, three\n" + TEXT, ["titles_skipped"]),
        ("Shop,survey,results\n\n" + TEXT, ["titles_skipped"]),
        ("person,,outcome\n" + TEXT, ["titles_skipped"]),
        (HEADER + "years,m2,\n" + ROWS, ["units_skipped"]),
        (HEADER + "(y),[won],(y/n)\n" + ROWS, ["units_skipped"]),
        (TEXT + "Total,28.75,\n", ["footer_skipped"]),
        (TEXT + "합계,28.75,\n\nSource: a survey\n", ["footer_skipped"]),
        (TEXT.replace("33,", HEADER + "33,"), ["header_repeated"]),
    ],
)
def test_an_ordinary_layout_gives_the_clean_table(text, told):
    table = read(text)
    assert cells(table) == CLEAN
    assert codes(table) == told
    assert all(map(str, table.notices))


@pytest.mark.parametrize(
    ("word", "encoding"),
    [
        *(("서울", encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp949")),
        *((word, "cp1252") for word in ("Größe", "café", "€5")),
        *((word, "utf-8") for word in ("°C", "₩", "£", "−", "😀", "é")),
    ],
)
def test_encodings(word, encoding):
    table = read(f"a,b\n?,{word} x\n#N/A,{word} x\n".encode(encoding))
    assert table.column("b").levels == (f"{word} x",)
    assert ("encoding_guessed" in codes(table)) == encoding.startswith("cp")


def test_every_layout_guess_can_be_overruled():
    assert read("é,b\n1,2".encode(), encoding="cp1252").names == ("Ã©", "b")
    assert read("a;b,c\n1;2,3", separator=",").names == ("a;b", "c")
    assert read(TEXT, header=False).n_rows == 4
    assert read(ROWS, header=True).names == ("25", "1.5", "yes")
    assert read("a,b,c\n" + TEXT, first_line=2).names == tuple(CLEAN)
    assert read(TEXT + "Total,28.75,\n", last_line=5).n_rows == 4
    assert read(HEADER + "years,m2,\n" + ROWS, skip_units=False).n_rows == 4


@pytest.mark.parametrize(
    ("text", "names", "rows"),
    [
        (ROWS, ("V1", "V2", "V3"), 3),
        ("1,2,0\n3,1,1\n", ("V1", "V2", "V3"), 2),
        ("0,1,1\n1,0,1\n0,0,0\n", ("V1", "V2", "V3"), 3),
        ("1,2,3,4,5\n2,2,1,4,5\n5,1,3,3,4\n", ("V1", "V2", "V3", "V4", "V5"), 3),
        ("?,b,a\n2,c,a\n3,b,d\n", ("V1", "V2", "V3"), 3),
        ("sunny,hot,no\nrain,hot,yes\nsunny,mild,no\n", ("V1", "V2", "V3"), 3),
        ("Title\n\nsky,,play\nrain,hot,yes\nsunny,mild,no\n", ("sky", "V2", "play"), 2),
        ("Title,\nsky,play\nrain,yes\nsunny,no\n", ("sky", "play"), 2),
        ("0,1,target\n5.1,3.5,a\n4.9,3,b\n", ("0", "1", "target"), 2),
        ("town,2019,2020\nA,5,7\nB,1,9\n", ("town", "2019", "2020"), 2),
        ("a,a,,a (2)\n1,2,7,4\n5,6,7,8\n", ("a", "a (3)", "V3", "a (2)"), 2),
        ('"x","y"\n"1",5,"a"\n"2",6,"b"\n', ("V1", "x", "y"), 2),
        ('"body\nmass",y\n1,a\n2,b\n', ("body mass", "y"), 2),
        ("x\n1\n2\n", ("x",), 2),
        ("x,kind\n1,total\n2,mean\n", ("x", "kind"), 2),
        ("kind,x\nlow,1\nhigh,2\naverage,3\n", ("kind", "x"), 3),
        ("x,y\nn,\n2,a\n3,b\n", ("x", "y"), 2),
    ],
)
def test_headers(text, names, rows):
    table = read(text)
    assert (table.names, table.n_rows) == (names, rows)


def test_lines_are_counted_through_empty_lines_and_cells_that_span_lines():
    table = read('x,y\n1,"a\nb"\n\n2,"say ""hi"", ok"\n3\n')
    assert table.lines.tolist() == [2, 5, 6]
    assert cells(table)["y"] == ["a\nb", 'say "hi", ok', None]
    assert table.notices[0].values == {"count": 1, "lines": ["6"]}


@pytest.mark.parametrize(
    ("data", "code"),
    [
        ("", "file_empty"),
        ("\ufeff \n,,\n", "file_empty"),
        ("x,y\n", "header_only"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "file_not_text"),
        ('{"a": [1, 2],\n "b": [3, 4]}', "file_is_a_document"),
        ("<!DOCTYPE html>\n<p>1,2</p>", "file_is_a_document"),
        (bytes(100), "file_not_text"),
        (
            b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n1 0 obj\n<< /Length 3 >>\nstream\n\x01\x02\0",
            "file_not_text",
        ),
        (b"PK\x03\x04 cut short", "workbook_unreadable"),
        ('x,y\n1,"a\n2,b\n3,a\n', "quote_left_open"),
        ('x,y\n1,"a\n2,b\n3,"c"\n4,d\n', "quote_left_open"),
        pytest.param("x,y\n1," + "a" * 200_000, "cell_too_long", id="long cell"),
        ("x,y\n1,a\n2,a\n", "target_has_one_value"),
        ("x\n1\n2\n", "one_column"),
        pytest.param(("a," * 2000 + "b\n") * 2, "table_too_wide", id="wide"),
        pytest.param("x,y\n" + "1,a\n" * 1_000_001, "table_too_long", id="long"),
    ],
)
def test_a_refusal_names_its_cause(data, code):
    assert refusal(data).code == code


def test_limits_are_inclusive(monkeypatch):
    monkeypatch.setattr(limits, "MAX_CELLS", 9)
    assert read(TEXT + "\n\n").n_rows == 3
    assert refusal(TEXT + '1,2,"a\nb"\n').code == "table_too_large"
    monkeypatch.setattr(limits, "MAX_MEGABYTES", 0)
    assert refusal(TEXT).code == "file_too_large"


@pytest.mark.parametrize(
    "options", [{"separator": "x"}, {"first_line": 0}, {"kinds": {"a": "b"}}, {"corrections": [1]}]
)
def test_impossible_options_are_refused(options):
    assert refusal(TEXT, **options).code == "bad_table_option"


def test_a_workbook_keeps_its_types_and_row_numbers():
    rows = [
        [],
        [None, "Survey"],
        [None, "day", "share", "code", "ok"],
        [None, datetime.date(2024, 2, 1), 0.1 + 0.2, "a,b", True],
        [None, datetime.datetime(2024, 3, 1, 9, 30), "#N/A", 7, False],
    ]
    data = workbook(Cover=[["Read me"]], Data=rows, Other=[["p", "q"], [1, 2]])
    table = read(data)
    assert cells(table) == {
        "day": ["2024-02-01", "2024-03-01 09:30"],
        "share": [0.3, None],
        "code": ["a,b", "7"],
        "ok": ["TRUE", "FALSE"],
    }
    assert table.lines.tolist() == [4, 5]
    assert (table.reading.sheet, table.sheets) == ("Data", ("Cover", "Data", "Other"))
    assert cells(read(data, sheet="Other")) == {"p": [1], "q": [2]}
    assert refusal(data, sheet="None").code == "no_such_sheet"
    assert refusal(workbook(Empty=[])).code == "file_empty"


def test_a_cell_merged_down_counts_in_each_of_its_rows():
    rows = [[], [None, "class", "score"], [None, "A", 1], [None, None, 2], [None, None, 3]]
    table = read(workbook(merged=["B3:B4"], Sheet=rows))
    assert cells(table) == {"class": ["A", "A", None], "score": [1, 2, 3]}


def test_long_codes_are_kept_apart_however_late_they_come():
    rows = "".join(f"{n},a\n" for n in [*range(100), 2**53, 2**53 + 1])
    table = read(f"code,y\n{rows}")
    assert (len(table.column("code").levels), codes(table)) == (102, ["long_codes"])


def test_empty_rows_inside_the_table_are_counted():
    (notice,) = read("a,b\n1,2\n\n,\n3,4\n\n").notices
    assert (notice.code, notice.values) == ("empty_rows", {"count": 2, "lines": ["3", "4"]})


def test_a_type_reaches_a_column_named_in_another_case():
    assert read("zip,b\n1,2\n", kinds={"ZIP": "category"}).column("zip").levels == ("1",)


def test_a_count_of_noes_is_no_identifier():
    table = read("votes_no,order_no\n15,1001\n7,1002\n")
    assert [column.left_out for column in table.columns] == [None, "identifier"]


def test_a_workbook_s_own_numbers_are_not_read_by_the_commas_of_its_text():
    table = read(workbook(Sheet=[["n", "typed"], [1.125, "1,5"], [2.375, "2,5"]]))
    assert cells(table) == {"n": [1.125, 2.375], "typed": [1.5, 2.5]}


@pytest.mark.parametrize("name", ["small.ods", "small.xls"])
def test_other_workbook_formats(name):
    data = (TABLES.parent / "workbooks" / name).read_bytes()
    assert cells(read(data)) == {
        "키": [1.5, None, 3],
        "day": ["2024-01-01", "2024-02-01 10:30", None],
        "b": ["TRUE", "FALSE", "TRUE"],
        "y": ["a", "b", "a"],
    }
    assert refusal(data[: len(data) // 2]).code == "workbook_unreadable"
