import json
import math
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

import numpy as np
import pytest

from namulab.base.notices import InputError, Notice
from namulab.base.progress import report
from namulab.bridge import REQUESTS, files
from namulab.bridge.dispatch import answer, plain

pytestmark = pytest.mark.pyodide


class Side(IntEnum):
    LEFT = 3


class Pair(NamedTuple):
    rows: int
    gain: float


@dataclass
class Reply:
    pairs: list
    notice: Notice


@pytest.fixture
def ask(monkeypatch):
    def asking(handler, params="{}", *listener):
        monkeypatch.setitem(REQUESTS, "files.probe", handler)
        return json.loads(answer("files.probe", params, *listener))

    return asking


def raising(error):
    def handler():
        raise error

    return handler


def test_params_arrive_as_keywords_and_text_stays_text(ask):
    reply = ask(lambda label, count: [label] * count, '{"count": 2, "label": "예<b>"}')
    assert reply == {"result": ["예<b>", "예<b>"]}


def test_records_and_numpy_values_become_plain_json(ask):
    reply = Reply([Pair(np.int32(7), np.float32(0.5))], Notice("x", {np.int64(1): Side.LEFT}))
    assert ask(lambda: reply)["result"] == {
        "pairs": [{"rows": 7, "gain": 0.5}],
        "notice": {"code": "x", "values": {"1": 3}},
    }


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (math.nan, None),
        (np.float64("-inf"), None),
        (np.array([[0.1, np.nan], [np.inf, 0.0]]), [[0.1, None], [None, 0.0]]),
        (np.array(np.nan), None),
        (np.array(["a", math.nan], dtype=object), ["a", None]),
        (np.array([True, False]), [True, False]),
    ],
)
def test_what_json_cannot_hold_becomes_null(value, expected):
    assert plain(value) == expected


def test_bad_input_comes_back_as_its_code_and_values(ask):
    reply = ask(raising(InputError("bad", line=np.int64(4))))
    assert reply == {"error": {"code": "bad", "values": {"line": 4}}}


def test_running_out_of_memory_is_named(ask):
    assert ask(raising(MemoryError()))["error"]["code"] == "out_of_memory"


def test_a_fault_is_reported_with_its_traceback(ask, capsys):
    assert ask(raising(KeyError("depth")))["error"] == {
        "code": "internal_error",
        "values": {"detail": "KeyError: 'depth'"},
    }
    assert "Traceback" in capsys.readouterr().err


def test_a_missing_module_is_named_for_the_worker_to_install(ask):
    assert ask(lambda: __import__("absent_reader"))["missing_module"] == "absent_reader"


def test_only_marked_functions_can_be_called():
    files.hold("kept", b"1")
    assert "not marked" in answer("files.release", '{"key": "kept"}')
    assert files.held_file("kept") == b"1"
    files.release("kept")
    with pytest.raises(InputError, match="Choose it again"):
        files.held_file("kept")


def test_progress_reaches_the_listener(ask):
    heard = []
    ask(lambda: report("grow", 0.25), "{}", lambda *told: heard.append(told))
    assert heard == [("grow", 0.25)]
