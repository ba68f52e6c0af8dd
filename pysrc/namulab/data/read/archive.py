"""Measuring an .xlsx or .ods file before it is loaded.

The workbook library lays out every cell up to the farthest, each with its own copy of its text.
A file of a few hundred bytes can ask for more memory than there is, which ends the process.
"""

import io
import re
import zlib
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property, lru_cache
from pyexpat import ExpatError, ParserCreate
from typing import IO
from zipfile import BadZipFile, ZipFile

from namulab.base.notices import InputError
from namulab.data.limits import check_sheet, check_unpacked, check_workbook_text

Attributes = dict[str, str]
# The top left and bottom right cells, as (row, column) from 0.
Merge = tuple[tuple[int, int], tuple[int, int]]

DAMAGE = (BadZipFile, zlib.error, ExpatError, EOFError, LookupError, RuntimeError, ValueError)
_REFERENCE = re.compile(r"([A-Za-z]{1,7})(\d+)")
# Every attribute named r, with its column and row if it is written in the usual way.
_ANY_PLACE = re.compile(rb'r(?<!\wr)\s*=(?:"([A-Z]{0,3})(\d{1,7})")?')
_UNPLACED_CELL = re.compile(rb'c(?<=[<:]c)(?! r="[A-Z])[\s/>]')
_CHUNK_BYTES = 2**20


class Archive:
    """Raises InputError past a limit, and one of DAMAGE if the file is no workbook."""

    def __init__(self, data: bytes) -> None:
        self._zip = ZipFile(io.BytesIO(data))
        self._members = {name.lower().replace("\\", "/"): name for name in self._zip.namelist()}
        parts = (each for each in self._zip.infolist() if "/media/" not in each.filename)
        check_unpacked(sum(part.file_size for part in parts))
        self.is_ods = "content.xml" in self._members
        # The library loads all of an .ods file at once, and does not tell its merged cells.
        self.ods_merges = self._measure_ods() if self.is_ods else {}
        self._text_lengths = [] if self.is_ods else self._shared_text_lengths()

    def measure_xlsx_sheet(self, sheet: str) -> None:
        if not self._is_plainly_small(sheet):
            self._measure_each_cell(sheet)

    def _is_plainly_small(self, sheet: str) -> bool:
        """Bound the size by the places that the cells state, in a fifth of the time of parsing."""
        count = last_row = last_column = 0
        with self._open(self._sheet_members[sheet]) as file:
            rest = b""
            while text := rest + (chunk := file.read(_CHUNK_BYTES)):
                # The last tag may be cut short, so it waits for the next chunk.
                end = text.rfind(b"<") if chunk else len(text)
                text, rest = text[:end], text[end:]
                places = _ANY_PLACE.findall(text)
                rows = {row for _, row in places}
                if end <= 0 or b"\0" in text or b"" in rows or _UNPLACED_CELL.search(text):
                    return False
                columns = {letters for letters, _ in places}
                last_column = max([last_column, *(_column_number(c.decode()) for c in columns)])
                last_row, count = max([last_row, *map(int, rows)]), count + len(places)
        try:
            check_sheet(sheet, last_row, last_column)
            check_workbook_text(count * max(self._text_lengths, default=0))
        except InputError:
            return False
        return True

    def _measure_each_cell(self, sheet: str) -> None:
        row = column = last_row = last_column = size = 0
        is_shared, texts = False, list[str]()

        def start(tag: str, attributes: Attributes) -> None:
            nonlocal row, column, last_row, last_column, size, is_shared
            if tag == "c":
                if is_shared and (index := "".join(texts).strip()):
                    size += self._text_lengths[int(index)]
                is_shared, column = attributes.get("t") == "s", column + 1
                if place := _REFERENCE.fullmatch(attributes.get("r", "")):
                    column, row = _column_number(place[1]), int(place[2])
                texts.clear()
            elif tag in ("v", "is"):
                last_row, last_column = max(last_row, row), max(last_column, column)
                texts.clear()
            elif tag == "row":
                start("c", {})
                row, column = int(attributes.get("r", row + 1)), 0
            elif tag != "f" and is_shared:
                start("c", {})  # The cells are over, and what follows is not their text.

        self._parse(self._sheet_members[sheet], start, texts.append)
        start("c", {})
        check_sheet(sheet, last_row, last_column)
        check_workbook_text(size)

    @cached_property
    def _sheet_members(self) -> dict[str, str]:
        def listed(member: str, wanted: str) -> list[Attributes]:
            found: list[Attributes] = []
            self._parse(member, lambda tag, each: found.append(each) if tag == wanted else None)
            return [{_local(key): value for key, value in each.items()} for each in found]

        links = listed("xl/_rels/workbook.xml.rels", "Relationship")
        paths = {link["Id"]: link["Target"].lstrip("/").removeprefix("xl/") for link in links}
        return {
            each["name"]: f"xl/{paths[each['id']]}" for each in listed("xl/workbook.xml", "sheet")
        }

    def _shared_text_lengths(self) -> list[int]:
        lengths = [0]

        def count(text: str) -> None:
            lengths[-1] += len(text)

        if (member := "xl/sharedstrings.xml") in self._members:
            self._parse(member, lambda tag, _: lengths.append(0) if tag == "si" else None, count)
        return lengths[1:]

    def _measure_ods(self) -> dict[str, list[Merge]]:
        sheets: list[_OdsSheet] = []

        def start(tag: str, attributes: Attributes) -> None:
            if tag == "table":
                sheets.append(_OdsSheet(attributes.get("table:name", "")))
            elif sheets:
                sheets[-1].start(tag, attributes)

        def count(text: str) -> None:
            if sheets:
                sheets[-1].count(len(text))

        self._parse("content.xml", start, count)
        cells_before = 0
        merges: dict[str, list[Merge]] = defaultdict(list)
        for sheet in sheets:
            check_sheet(sheet.name, sheet.last_row, sheet.last_column, cells_before)
            cells_before += sheet.last_row * sheet.last_column
            merges[sheet.name] += sheet.merges
        check_workbook_text(sum(sheet.size for sheet in sheets))
        return merges

    def _parse(
        self,
        member: str,
        start: Callable[[str, Attributes], object],
        text: Callable[[str], object] | None = None,
    ) -> None:
        parser = ParserCreate()
        parser.StartElementHandler = lambda tag, attributes: start(_local(tag), attributes)
        parser.CharacterDataHandler = text
        with self._open(member) as file:
            while chunk := file.read(_CHUNK_BYTES):
                parser.Parse(chunk)

    def _open(self, member: str) -> IO[bytes]:
        return self._zip.open(self._members[member.lower()])


class _OdsSheet:
    """Follows a sheet's elements, in which a row or a cell may stand for any number of copies."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.last_row = self.last_column = self.size = 0
        self.merges: list[Merge] = []
        self._row = self._column = self._rows = self._copies = 0

    def start(self, tag: str, attributes: Attributes) -> None:
        def number(name: str) -> int:
            return max(int(attributes.get(name, 1)), 1)

        if tag == "table-row":
            self._rows = number("table:number-rows-repeated")
            self._row, self._column = self._row + self._rows, 0
        elif tag in ("table-cell", "covered-table-cell"):
            top, left = self._row - self._rows, self._column
            if (height := number("table:number-rows-spanned")) > 1:
                self.merges.append(((top, left), (top + height - 1, left)))
            columns = number("table:number-columns-repeated")
            self._column, self._copies = left + columns, columns * self._rows
            if any(name.startswith(("office:", "table:formula")) for name in attributes):
                self.last_row, self.last_column = self._row, max(self.last_column, self._column)
                self.count(len(attributes.get("office:string-value", "")))
                self.count(len(attributes.get("table:formula", "")))
        elif tag in ("s", "p"):
            self.count(number("text:c"))

    def count(self, characters: int) -> None:
        self.size += characters * self._copies


@lru_cache(256)
def _local(name: str) -> str:
    return name.rpartition(":")[2]


@lru_cache(4096)
def _column_number(letters: str) -> int:
    """A is 1, and AA is 27."""
    return sum((ord(letter) - 64) * 26**at for at, letter in enumerate(reversed(letters.upper())))
