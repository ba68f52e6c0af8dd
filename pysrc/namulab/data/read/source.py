"""From bytes to lines of text. A workbook's sheet becomes lines too, so one reader serves both."""

import io
import re
from collections.abc import Mapping
from itertools import islice
from typing import Any, NamedTuple

from namulab.base.notices import InputError, Notice
from namulab.data.limits import MAX_ROWS, check_bytes
from namulab.data.read.arff import is_arff, read_arff
from namulab.data.read.options import ENCODINGS, ReadOptions
from namulab.data.read.workbook import is_workbook, sheet_lines

# Empty lines and cells that span lines are not rows, so there is room for both.
_MAX_LINES = 3 * MAX_ROWS
_MARKDOWN = re.compile(r"```\w*|\|?( *:?---+:? *\|)+( *:?---+:?)?")
_DOCUMENT = re.compile(r'\s*(\[?\s*\{\s*"[^"]*"\s*:|<(!doctype|html|\?xml))', re.IGNORECASE)
_CONTROLS = frozenset(map(chr, [*range(9), *range(14, 26)]))


class Source(NamedTuple):
    """`settled` holds the options that getting these lines has decided.

    `levels` are those that the file declares, by column.
    """

    lines: list[str]
    settled: Mapping[str, Any]
    sheets: tuple[str, ...] = ()
    notices: tuple[Notice, ...] = ()
    levels: Mapping[str, tuple[str, ...]] = {}


def open_source(data: bytes, options: ReadOptions) -> Source:
    check_bytes(len(data))
    if not data:
        raise InputError("file_empty")
    if is_workbook(data):
        lines, sheet, sheets = sheet_lines(data, options.sheet)
        chosen = Notice("sheet_chosen", {"sheet": sheet, "count": len(sheets)})
        guessed = len(sheets) > 1 and options.sheet is None
        return Source(lines, {"sheet": sheet, "separator": ","}, sheets, (chosen,) * guessed)
    encoding = options.encoding or _encoding_of(data)
    lines = _lines(data, encoding)
    guessed = options.encoding is None and not encoding.startswith("utf")
    notice = Notice("encoding_guessed", {"encoding": encoding.upper()})
    source = Source(lines, {"encoding": encoding}, notices=(notice,) * guessed)
    return _from_arff(source, options) if is_arff(lines) else source


def _from_arff(source: Source, options: ReadOptions) -> Source:
    """The format says what every line and cell is, so nothing is left to guess."""
    lines, first_line, levels = read_arff(source.lines)
    layout = {"separator": ",", "header": True, "first_line": first_line, "last_line": len(lines)}
    cells = {"decimal": ".", "kinds": {**dict.fromkeys(levels, "category"), **options.kinds}}
    unguessed = dict.fromkeys(("skip_units", "merge_labels", "gaps_in_text"), False)
    settled = {**source.settled, **layout, **cells, **unguessed}
    return source._replace(lines=lines, settled=settled, levels=levels)


def _encoding_of(data: bytes) -> str:
    # Imported here so that start-up and the samples do not wait for it.
    from charset_normalizer import from_bytes

    # A table is mostly digits and signs, which the library's limit for prose takes for noise.
    # For the same reason its ranking is no ground to doubt bytes that are valid UTF-8.
    matches = from_bytes(data, cp_isolation=list(ENCODINGS), threshold=100)
    fitting = [encoding for match in matches for encoding in match.could_be_from_charset]
    if not fitting:
        raise InputError("file_not_text")
    return "utf_8" if "utf_8" in fitting else fitting[0]


def _lines(data: bytes, encoding: str) -> list[str]:
    """Every line ends in "\\n" whatever the file used, but perhaps the last."""
    try:
        lines = list(islice(io.TextIOWrapper(io.BytesIO(data), encoding), _MAX_LINES + 1))
    except UnicodeError:
        line = data.decode(encoding, "replace").partition("\ufffd")[0].count("\n") + 1
        name = encoding.upper().replace("_", "-")
        raise InputError("wrong_encoding", encoding=name, line=line) from None
    if not _CONTROLS.isdisjoint("".join(lines[:20])[:4096]):
        raise InputError("file_not_text")
    if len(lines) > _MAX_LINES:
        raise InputError("table_too_long", limit=MAX_ROWS)
    if lines:
        lines[0] = lines[0].lstrip("\ufeff")
        lines[-1] = lines[-1].rstrip("\x1a")  # DOS's end-of-file mark.
    if _DOCUMENT.match("".join(line[:40] for line in lines[:3])):
        raise InputError("file_is_a_document")
    return _without_markdown(lines)


def _without_markdown(lines: list[str]) -> list[str]:
    """Blank the fence and the rule of a table copied from notes or a chat."""
    ends = {*range(len(lines))[:4], *range(len(lines))[-4:]}
    for at in ends:
        if _MARKDOWN.fullmatch(lines[at].strip()):
            lines[at] = "\n"
    return lines
