"""Small files that stand for huge tables are refused before they are laid out."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from namulab.base.notices import InputError
from namulab.data import limits
from tests.support.tables import TABLES, cells, read, workbook

pytestmark = pytest.mark.pyodide


def with_member(data, name, change):
    changed = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as old, ZipFile(changed, "w", ZIP_DEFLATED) as new:
        texts = {member: old.read(member).decode() for member in old.namelist()}
        for member, text in (texts | {name: change(texts.get(name))}).items():
            new.writestr(member, text)
    return changed.getvalue()


def ods(*rows):
    def with_rows(text):
        before, after = text.split("<table:table-row>")[0], text.split("</table:table-row>")[-1]
        return before + "".join(rows) + after

    small = (TABLES.parent / "workbooks" / "small.ods").read_bytes()
    return with_member(small, "content.xml", with_rows)


def row(*cells, times=1):
    return (
        f'<table:table-row table:number-rows-repeated="{times}">{"".join(cells)}</table:table-row>'
    )


def cell(text=None, times=1, down=1):
    sizes = f'table:number-columns-repeated="{times}" table:number-rows-spanned="{down}"'
    value = f'office:value-type="string"><text:p>{text}</text:p>' if text else ">"
    return f"<table:table-cell {sizes} {value}</table:table-cell>"


def xlsx(rows, shared="x"):
    data = workbook(Data=[["a", "b"], [1, 2]], Fine=[["p", "q"], [3, 4]])
    data = with_member(data, "xl/sharedStrings.xml", lambda old: with_text(old, shared))
    sheet = "xl/worksheets/sheet1.xml"
    return with_member(
        data, sheet, lambda text: text.replace("</sheetData>", f"{rows}</sheetData>")
    )


def with_text(table, text):
    """A shared text in the place of the first."""
    return (
        table.replace("<t>a</t>", f"<t>{text}</t>")
        if table
        else f"<sst><si><t>{text}</t></si></sst>"
    )


STRAY = '<row r="5000"><c r="XFD5000"><v>1</v></c></row>'
FIRST_COLUMN = '<row r="3"><c r="A3" t="s"><v>0</v></c></row>'
TOO_LARGE = {
    "repeated cells": lambda: ods(row(cell("a", 1000), times=1_000_000)),
    "a far cell": lambda: ods(row(cell(times=1500), cell("a")), row(times=9000), row(cell("b"))),
    "repeated text": lambda: ods(row(cell("a" * 30_000, 100), times=1000)),
    "repeated spaces": lambda: ods(row(cell('a<text:s text:c="2000000000"/>'))),
    "shared text": lambda: xlsx('<row><c t="s"><v>0</v></c></row>' * 5000, "a" * 30_000),
    "a stray cell": lambda: xlsx(STRAY),
    "a stray cell in single quotes": lambda: xlsx(STRAY.replace('"', "'")),
    "a stray cell past many rows": lambda: xlsx(f"{FIRST_COLUMN * 40_000}{STRAY}"),
    "placed shared text": lambda: xlsx(FIRST_COLUMN * 5000, "a" * 30_000),
    "cells with no place": lambda: xlsx(f"<row>{'<c/>' * 3000}<c><v>1</v></c></row>"),
}


@pytest.mark.parametrize("name", TOO_LARGE)
def test_a_workbook_that_would_fill_the_memory_is_refused(name):
    with pytest.raises(InputError, match="limit") as caught:
        read(TOO_LARGE[name]())
    assert caught.value.code.endswith("too_large")


def test_a_stray_cell_is_placed_and_spoils_only_its_own_sheet():
    with pytest.raises(InputError, match="“Data” has cells as far as row 5,000 and column 16,384"):
        read(xlsx(STRAY))
    assert cells(read(xlsx(STRAY), sheet="Fine")) == {"p": [3], "q": [4]}


def test_far_cells_with_only_a_format_do_not_count():
    assert read(xlsx('<row r="900000"><c r="XFD900000" s="0"/></row>')).n_rows == 1
    rows = row(cell("x"), cell("y"), cell(times=16382)), row(cell("1"), cell("a"))
    assert read(ods(*rows, row(cell(times=16384), times=1_048_574))).n_rows == 1


def test_the_unpacked_size_has_a_limit(monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED_MEGABYTES", 1)
    with pytest.raises(InputError, match="Unpacked"):
        read(xlsx(" " * 2**20))


def test_an_ods_cell_merged_down_counts_in_each_of_its_rows():
    covered = "<table:covered-table-cell/>"
    data = ods(
        row(cell(), times=2),
        row(cell(), cell("class"), cell("score")),
        row(cell(), cell("A", down=2), cell("1")),
        row(cell(), covered, cell("2")),
        row(cell(times=2), cell("3")),
    )
    assert cells(read(data)) == {"class": ["A", "A", None], "score": [1, 2, 3]}


@pytest.mark.parametrize("piece", ["1", " ", "1,", "-", "'", "1 ", "("])
def test_a_very_long_cell_is_text(piece):
    """Each of these took minutes while a pattern tried every way to match it."""
    long = f"1{piece * 60_000}x"
    for rows in (f'"{long}",a\n2,b\n3,a\n', f'2,b\n3,a\n"{long}",a\n'):
        table = read(f"v,y\n{rows}")
        assert table.column("v").strays_in(None, table.lines)[0].cell == long
