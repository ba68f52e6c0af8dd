"""What each column is for, before the user has said anything."""

import re

import numpy as np

from namulab.base.arrays import Ints
from namulab.base.notices import Notice
from namulab.data.limits import MAX_CLASSES
from namulab.data.read.labels import label_key
from namulab.data.read.table import Column, LeftOut, Table

MAX_LEVELS = 32
# With fewer rows than this, a text that never repeats is no sign of an identifier.
_ROWS_TO_TELL = 8

_ROW_NUMBER = re.compile(r"#|no|nr|index|idx|row( ?(names?|number|no))?|unnamed 0|번호|순번|연번")
_IDENTIFIER = re.compile(
    r"(^| )(id|uuid|guid|key|ticket|serial|no|number|code)$|^id |"
    r"^(passenger|customer|user|student|patient|order|item|product|row)id$|"
    r"(번호|학번|사번|아이디|코드|[가-힣]id)$"
)
_COUNT = re.compile(r"^number$|(^| )(yes|votes?) .*no$")
# Names that suggest a target, the surest first.
_TARGET_NAMES = [
    re.compile(rf"(^| )({words})$")
    for words in (
        "target|survived|목표 ?변수|종속 ?변수|타[겟깃]|생존( ?여부)?",
        "label|outcome|response|diagnosis|churn|레이블|라벨|정답",
        "class|species|result|클래스|결과|^y",
        "^status|^default",
    )
]
_REMARKS = re.compile(r"remarks?|notes|comments?|memo|비고|메모")
_DAY = re.compile(r"(^| )date( |$)|날짜|일자|일시")
_NAME = re.compile(r"(^| )(sur|first|last|full|user)?name$|(이름|성명)$")

TRAINING_WORDS = frozenset({"train", "training", "fit", "학습", "훈련", "학습용", "훈련용"})
VALIDATION_WORDS = frozenset(
    {"validation", "valid", "val", "dev", "holdout", "hold-out", "held out", "검증", "검증용"}
)
TEST_WORDS = frozenset({"test", "testing", "시험", "테스트", "평가", "시험용", "평가용"})


def name_words(name: str) -> str:
    """PassengerId and passenger_id both give "passenger id"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    return " ".join(re.findall(r"[^\W_]+|#", label_key(spaced)))


def counts_up(column: Column) -> bool:
    """Whether nearly every row holds one more than the row above, as 1, 2, 3 do."""
    if column.kind != "number" or len(column.values) < _ROWS_TO_TELL:
        return False
    return bool(column.values[0] in (0, 1) and (np.diff(column.values) == 1).mean() > 0.7)


def reason_to_leave_out(column: Column, is_index: bool) -> LeftOut | None:
    """A column that tells every row apart wins every split, and predicts nothing.

    `is_index` marks a first column with no name, as R and pandas write their row numbers.
    """
    present = len(column.values) - column.n_gaps
    name = name_words(column.name)
    if not present:
        return "empty"
    if column.kind == "category":
        distinct = column.count_levels(slice(None))
        is_unique = distinct == present > 1
        if _NAME.search(name) and (distinct > MAX_LEVELS or distinct > 0.8 * present):
            return "names"
        if is_unique and (is_index or present >= _ROWS_TO_TELL or _IDENTIFIER.search(name)):
            return "identifier"
        return "many_levels" if distinct > MAX_LEVELS else None
    counts_rows = is_index or bool(_ROW_NUMBER.fullmatch(name))
    if column.kind == "number" and (counts_rows or _IDENTIFIER.search(name)):
        values = np.unique(column.values[~np.isnan(column.values)])
        if (values % 1 == 0).all():
            if counts_rows:
                # An index has repeats where tables were joined, or rows drawn again.
                repeats = counts_up(column) or (is_index and len(values) > MAX_LEVELS)
                return "row_numbers" if len(values) == present or repeats else None
            # "number" alone may well be a count, and so may "votes_no" or "smokes_yes_ill_no".
            if not _COUNT.search(name) and (len(values) == present or len(values) > MAX_LEVELS):
                return "identifier"
    return None


def left_out_notice(column: Column, rows: Ints | slice = slice(None)) -> Notice:
    """It counts the levels of `rows` alone."""
    values = {"column": column.name, "count": column.count_levels(rows)}
    return Notice(f"left_out_{column.left_out}", values)


def serial_date_notices(column: Column) -> list[Notice]:
    """A spreadsheet's count of days, 1954 to 2064, under a name that says date."""
    if column.kind != "number" or not _DAY.search(name_words(column.name)):
        return []
    days = column.values[~np.isnan(column.values)]
    are_days = len(days) and 20_000 < days.min() <= days.max() < 60_000
    return [Notice("maybe_serial_dates", {"column": column.name})] if are_days else []


def is_marker(column: Column) -> bool:
    """Whether the column's words say which rows to train on."""
    if not 2 <= len(column.levels) <= 3:
        return False
    words = set(map(label_key, column.levels))
    held_out = words - TRAINING_WORDS
    return len(held_out) == len(words) - 1 and held_out <= VALIDATION_WORDS | TEST_WORDS


def default_target(table: Table, taken: set[str]) -> Column:
    """The last column, passing over any that is `taken`, mostly empty, remarks or unfit."""
    free = [column for column in table.columns if column.name not in taken] or table.columns
    usable = list(filter(_can_be_target, reversed(free))) or [free[-1]]
    likely = (
        column
        for column in usable
        if 2 * column.n_gaps <= table.n_rows and not _REMARKS.fullmatch(name_words(column.name))
    )
    return next(likely, usable[0])


def named_as_target(table: Table) -> Column | None:
    """The column whose name says that it is the one to predict, if there is one."""
    usable = [(name_words(each.name), each) for each in table.columns if _can_be_target(each)]
    found = (each for names in _TARGET_NAMES for name, each in usable[::-1] if names.search(name))
    return next(found, None)


def _can_be_target(column: Column) -> bool:
    is_varied = column.left_out in (None, "many_levels") and len(column.levels) <= MAX_CLASSES
    return is_varied and column.kind != "date"
