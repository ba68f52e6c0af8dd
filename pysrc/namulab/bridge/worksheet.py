"""Worksheets: the Teach page's preview, the printed sheet and key, and the student's steps."""

from typing import Any, NotRequired, TypedDict

from namulab.base.notices import InputError
from namulab.bridge import request
from namulab.bridge.cache import Cache, forgettable
from namulab.bridge.quiz import whole_number
from namulab.bridge.split_source import SplitSource, sample_text
from namulab.quiz.answers import Verdict
from namulab.quiz.editions import LARGEST_SEED
from namulab.worksheet import Assignment, Worksheet, make_worksheet

_LONGEST_TABLE = 20_000

_made: Cache[Worksheet] = forgettable(Cache(4))


class WorksheetLink(TypedDict):
    """The keys of a worksheet's link, as text."""

    task: NotRequired[str]
    method: NotRequired[str]
    criterion: NotRequired[str]
    depth: NotRequired[str]
    table: NotRequired[str]
    target: NotRequired[str]
    seed: NotRequired[str]
    numbers: NotRequired[str]


@request
def sheet(link: WorksheetLink, language: str) -> Worksheet:
    if len(link.get("table", "")) > _LONGEST_TABLE:
        raise InputError("worksheet_too_long", limit=_LONGEST_TABLE)
    given: dict[str, Any] = dict(link)
    for name in given.keys() & {"depth", "seed", "numbers"}:
        given[name] = whole_number(given[name], name, 0, LARGEST_SEED)
    assignment = Assignment(**given, language=language)
    return _made.get_or_make(assignment, lambda: make_worksheet(assignment))


@request
def sample(source: SplitSource) -> str:
    """A small sample as CSV, for a link to carry."""
    return sample_text(source)


@request
def grade(link: WorksheetLink, language: str, step: int, reply: str) -> Verdict:
    return sheet(link, language).steps[step].answer.grade(reply)
