"""A second file, or one typed row, is read the way the training table was."""

import json
from dataclasses import asdict
from math import nan

import numpy as np
import pytest

from namulab.base.notices import InputError
from namulab.data import as_written, encode, parse_date, prepare, read_table, table_from_cells
from namulab.data.schema import Notation
from namulab.tree import NEW_LEVEL
from tests.support.tables import TABLES, codes, read

pytestmark = pytest.mark.pyodide


def column_file(cells, separator):
    rows = (f'"{cell}"{separator}{at % 2}\n' for at, cell in enumerate(cells))
    return f"v{separator}y\n" + "".join(rows)


def schema_of(*cells, separator=",", **options):
    return prepare(read(column_file(cells, separator), **options)).schema


def same(encoded, expected):
    return np.array_equal(encoded.X[:, 0], expected, equal_nan=True)


def test_a_second_file_takes_the_date_order_of_the_first():
    schema = prepare(read_table(TABLES / "day-first.csv")).schema
    encoded = encode(read_table(TABLES / "day-first-new.csv"), schema)
    assert same(encoded, [parse_date(f"2024-11-0{day}") for day in range(1, 8)])
    assert (encoded.notices, encoded.reading.date_order) == ((), "dmy")


@pytest.mark.parametrize(
    ("first", "options", "second", "expected"),
    [
        (["13/01/1970", "01/01/1970"], {}, ["02/01/1970"], [1]),
        (["01/13/1970", "01/01/1970"], {}, ["02/01/1970"], [31]),
        (["13/01/1970", "01/01/1970"], {}, ["02/01/1970", "01/14/1970"], [31, 13]),
        (["0,5", "2"], {"separator": ";"}, ["1.200", "980"], [1200, 980]),
        (["0,5", "2"], {"separator": ";"}, ["1,200"], [1.2]),
        (["0,5", "2"], {"separator": ";"}, ["1.25"], [1.25]),
        (["1,200", "2.5"], {}, ["30,000"], [30000]),
        (["1", " - "], {}, ["-", "4"], [0, 4]),
        (["1", "-"], {"dash": "zero"}, ["-"], [0]),
        (["1", "2", "lost"], {"kinds": {"v": "number"}}, ["gone", "3"], [nan, 3]),
        (["1", "17O"], {"corrections": [["v", "17O", "170"]]}, ["17O"], [170]),
        (["1", "0"], {}, ["True", "FALSE", ""], [1, 0, nan]),
        (["FALSE", "TRUE"], {}, ["1", "0"], [1, 0]),
        (["1.1", "1.10", "x", "y", "z"], {}, ["1.10", "1.1"], [1, 0]),
        (["AA", "Aa", "aa"], {}, ["aa", "Aa", "aA"], [2, 1, NEW_LEVEL]),
        (["no", "yes"], {}, ["YES"], [1]),
        (["x", "10", "y", "2"], {}, ["2", "10", "x"], [0, 1, 2]),
    ],
)
def test_cells_mean_what_they_did_in_training(first, options, second, expected):
    schema = schema_of(*first, **options)
    assert same(encode(read(column_file(second, ",")), schema), expected)
    assert same(encode(table_from_cells(["v"], [[cell] for cell in second]), schema), expected)
    notation = schema.features[0].notation
    assert Notation.from_dict(json.loads(json.dumps(asdict(notation)))) == notation


def test_the_users_choice_for_the_second_file_comes_before_the_model():
    second = read("v\n02/01/1970\n", date_order="mdy")
    assert same(encode(second, schema_of("13/01/1970", "01/01/1970")), [31])


def test_a_column_that_is_not_needed_may_be_absent_or_unreadable():
    schema = prepare(read("v,w,u,y\n1,2,p,a\n3,4,q,b\n")).schema
    X = encode(read("v,w\n5,many\n"), schema, needed={"v"}).X
    assert np.array_equal(X, [[5, nan, nan]], equal_nan=True)
    with pytest.raises(InputError, match="lacks the column “u”"):
        encode(read("v\n5\n"), schema, needed={"v", "u"})


@pytest.mark.parametrize("before", [0, 30])
def test_a_stray_word_can_be_made_a_gap_or_corrected(before):
    schema, text = schema_of("1", "2"), column_file(["4"] * before + ["l"], ",")
    with pytest.raises(InputError, match=f"line {before + 2} has “l”"):
        encode(read(text, header=True), schema)
    as_gap = encode(read(text, header=True, kinds={"v": "number"}), schema)
    assert same(as_gap, [4] * before + [nan])
    assert codes(as_gap) == ["strays_as_gaps"]
    mended = read(text, header=True, corrections=[["v", "l", "1"]])
    assert same(encode(mended, schema), [4] * before + [1])


def test_plain_numbers_can_be_had_as_they_were_written():
    assert as_written(read("id,y\n1.10,a\n2.0,b\n"), ["id"])["id"].spellings == ["1.10", "2.0"]


@pytest.mark.parametrize(
    "stored", [{"decimal": ";"}, {"date_order": "x"}, {"corrections": [[1, 2]]}, {"match_case": 1}]
)
def test_a_malformed_notation_is_refused(stored):
    with pytest.raises(ValueError, match="malformed"):
        Notation.from_dict(stored)
