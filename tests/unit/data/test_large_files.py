"""The quick paths for large files read what the careful one does, wherever a surprise comes."""

import csv
import io
import random
from math import nan

import numpy as np
import pytest

from namulab.base.notices import InputError
from namulab.base.progress import listening
from namulab.data.read import blocks
from namulab.data.read.regular import PlainColumns, regular_columns
from tests.support.tables import cells, codes, numbers_csv, read

pytestmark = pytest.mark.pyodide


@pytest.fixture(autouse=True)
def small_blocks(monkeypatch):
    monkeypatch.setattr(blocks, "BLOCK_CELLS", 0)


def with_line(line, text):
    lines = ["x,z,y", *(f"{row}.5,{row % 7},{'ab'[row % 2]}" for row in range(700))]
    lines[line - 1] = text
    return "\n".join(lines)


@pytest.mark.parametrize("seed", range(25))
def test_what_is_written_is_read_back(seed):
    draw = random.Random(seed)
    separator = draw.choice(",;\t|")
    mark = draw.choice(".," if separator != "," else ".")
    rare = draw.choice([0, 0.002, 0.2])
    odd_words = ["a,b", 'say "hi"', "two\nlines", "x;y|z", "#1", "예", '5" nail', None]
    rows = [
        [
            None if draw.random() < rare else draw.uniform(-1e3, 1e3),
            draw.choice(odd_words) if draw.random() < rare else draw.choice("pq"),
            float(draw.randrange(10)),
        ]
        for _ in range(650)
    ]
    file = io.StringIO()
    quoting = draw.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    writer = csv.writer(file, delimiter=separator, quoting=quoting)
    writer.writerow("abc")
    lines = []
    for a, b, c in rows:
        if draw.random() < rare:
            writer.writerow([""] * draw.choice([0, 3]))
        lines.append(file.getvalue().count("\n") + 1)
        writer.writerow(["" if a is None else repr(a).replace(".", mark), b, int(c)])
    table = read(file.getvalue())
    assert cells(table) == dict(zip("abc", map(list, zip(*rows, strict=True)), strict=True))
    assert table.lines.tolist() == lines


@pytest.mark.parametrize("cell", ["17O", "inf", "1_0", "1e999", "0x10", "1d5"])
def test_a_late_stray_is_named(cell):
    table = read(with_line(555, f"{cell},1,a"))
    assert table.column("x").strays_in(None, table.lines) == ((cell, 555, 1),)


def test_late_spellings_are_understood():
    assert cells(read(with_line(555, '"1,200",1,a')))["x"][553] == 1200
    table = read(with_line(555, "NaN,1,NaN"))
    assert (cells(table)["x"][553], cells(table)["y"][553]) == (None, None)
    assert codes(read(with_line(555, "x,z,y"))) == ["header_repeated"]
    assert cells(read(with_line(555, '1,1, "b"')))["y"][553] == "b"


@pytest.mark.parametrize("line", [200, 201, 202, 555])
def test_late_faults_name_their_line_at_any_place_in_a_block(line):
    for text, code in (("1,2,a,b", "too_many_cells"), ('1,2,"a', "quote_left_open")):
        with pytest.raises(InputError) as caught:
            read(with_line(line, text))
        assert (caught.value.code, caught.value.values["line"]) == (code, line)
    assert cells(read(with_line(line, '1,2,"a\nb"')))["y"][line - 2] == "a\nb"


def test_reading_reports_its_progress():
    fractions = []
    with listening(lambda stage, fraction: fractions.append(fraction)):
        read(numbers_csv(1000, 3))
    assert fractions == sorted(fractions)
    assert (len(fractions), fractions[-1]) == (5, 1)


@pytest.mark.parametrize(("separator", "mark"), [",.", ";,"])
@pytest.mark.parametrize("gap", ["", "NA", ".", "null"])
@pytest.mark.parametrize("seed", range(6))
def test_gaps_are_read_alike_on_both_paths(seed, gap, separator, mark, monkeypatch):
    draw = random.Random(seed)
    odd = ["+nAn ", "nan", "inf", "-", f'"a;{gap};b"', '""', "\t", " 4", ' "p"', "1.200"]

    def cell(usual):
        return gap if draw.random() < 0.4 else draw.choice(odd) if draw.random() < 0.001 else usual

    usual = (f"1{mark}5", "2", "예.", f'"q, r{separator}{gap}{separator}"', "3")
    rows = (map(cell, usual) for _ in range(900))
    text = "\n".join(map(separator.join, ["abcde", *rows]))
    quick = read(text)
    monkeypatch.setattr(blocks, "regular_columns", lambda *_: None)
    careful = read(text)
    assert (cells(quick), quick.notices) == (cells(careful), careful.notices)
    assert quick.lines.tolist() == careful.lines.tolist()


def test_the_quick_path_takes_gaps_at_any_place():
    lines = [",,a,\n", '1,,"b,,c",2\n', "3,4,,"]
    first, second, text, last = regular_columns(lines, ",", 4, PlainColumns({0, 1, 3}, ".", ""))
    assert text == ["a", "b,,c", ""]
    expected = [[nan, 1, 3], [nan, nan, 4], [nan, 2, nan]]
    assert np.array_equal([first, second, last], expected, equal_nan=True)
