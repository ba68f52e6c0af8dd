import sys

import pytest

from tools import checks


def python(code):
    return (sys.executable, "-c", code)


@pytest.fixture
def prepared(monkeypatch):
    calls = []
    needs = (lambda: calls.append("site"),)
    parts = {
        "bad": checks.Part([python("exit('the cause')"), python("print('too far')")], needs),
        "good": checks.Part([python("import os; print(os.environ['A'])")], needs, {"A": "fine"}),
    }
    monkeypatch.setattr(checks, "PARTS", parts)
    monkeypatch.setattr(checks, "ensure_python_tools", lambda: None)
    return calls


def test_a_failing_part_is_named_with_its_output_and_the_others_still_run(prepared, capfd):
    assert checks.failed_parts(["bad", "good"]) == ["bad"]
    printed = capfd.readouterr().out.replace("\r", "")
    assert "the cause\n== bad FAILED" in printed
    assert "fine\n== good passed" in printed
    assert "too far" not in printed
    assert prepared == ["site"]
