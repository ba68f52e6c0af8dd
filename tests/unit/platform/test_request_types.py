from dataclasses import dataclass
from enum import Enum
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict

import pytest

from namulab.base.arrays import Floats, FloatsWithGaps, Mask, Matrix
from tests.support.replies import departure
from tools.request_types import Declarations, find_requests, typescript


class Side(Enum):
    LEFT = "L"
    RIGHT = "R"


class Point(NamedTuple):
    x: float
    label: str | None


class Options(TypedDict):
    depth: int
    note: NotRequired[str]


class Loose(TypedDict):
    values: dict[str, Any]


@dataclass
class Outer:
    inner: list[Loose]


@pytest.mark.parametrize(
    ("hint", "written", "fitting", "unfitting"),
    [
        (int | None, "number | null", None, True),
        (float, "number", 1, None),
        (Literal["a", "b"], '"a" | "b"', "a", "c"),
        (Side, '"L" | "R"', "L", "LEFT"),
        (tuple[int, str], "[number, string]", [1, "a"], [1]),
        (tuple[int, ...], "Array<number>", [1, 2], ["1"]),
        (dict[int, bool], "Record<string, boolean>", {"1": True}, {"1": 1}),
        (Floats, "Array<number>", [0.5], [[0.5]]),
        (Floats, "Array<number>", [], [None]),
        (Mask, "Array<boolean>", [True], [1]),
        (Matrix, "Array<Array<number>>", [[0.5]], [0.5]),
        (FloatsWithGaps, "Array<number | null>", [None, 1], None),
    ],
)
def test_an_annotation_gives_the_type_of_its_json(hint, written, fitting, unfitting):
    assert Declarations().type_of(hint) == written
    assert departure(fitting, hint) is None
    assert departure(unfitting, hint)


def test_a_request_is_declared_with_its_params_and_records():
    def nearest(options: Options, count: int = 1) -> list[Point]: ...

    text = typescript({"map.nearest": nearest})
    here = f'import("{__name__.replace(".", "/")}")'
    params = f'{{ "options": {here}.Options; "count"?: number; }}'
    assert f'"map.nearest": {{ params: {params}; reply: Array<{here}.Point> }};' in text
    assert 'export type Point = { "x": number; "label": string | null; };' in text
    assert 'export type Options = { "depth": number; "note"?: string; };' in text
    assert departure([{"x": 1, "label": 2}], list[Point]).startswith(".label is 2")


@pytest.mark.parametrize("hint", [Any, dict[str, Any], list[Any] | None, Outer])
def test_a_reply_may_not_hold_any_at_any_depth(hint):
    def loose(given: hint) -> hint: ...

    with pytest.raises(TypeError, match=r"map\.loose.*Any"):
        typescript({"map.loose": loose})


def test_no_request_returns_any():
    requests = find_requests()
    assert "prune.path" in requests
    assert all(f'"{name}": ' in typescript(requests) for name in ("prune.path", "code.run"))
