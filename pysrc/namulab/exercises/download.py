"""A learner's work as a file that needs only Python: a script for pytest, or a notebook."""

import json
import re
import textwrap
from collections.abc import Mapping
from typing import NamedTuple, TypedDict

from namulab.exercises.answers import first, has_ties
from namulab.exercises.catalogue import EXERCISES, sources_for
from namulab.exercises.checking import trials, written, written_call
from namulab.exercises.exercise import Exercise

_ASSERTIONS = 6

# As `answers.matches`, for answers without ties.
_SAME = """def same(got, expected):
    got = got.tolist() if hasattr(got, "tolist") else got
    if isinstance(expected, dict):
        zeros = [0] * len(got["counts"])
        counts = [*expected["counts"], *zeros][: max(len(zeros), len(expected["counts"]))]
        parts = (expected | {"counts": counts}).items()
        is_alike = ("column" in got) == ("column" in expected)
        return is_alike and all(same(got[key], part) for key, part in parts)
    if isinstance(expected, (list, tuple)):
        return len(got) == len(expected) and all(map(same, got, expected))
    if isinstance(expected, (int, float)):
        return abs(got - expected) <= 1e-7 * max(1, abs(expected))
    return got == expected
"""


class Words(TypedDict):
    """In the reader's language. `tasks` is by exercise, and `ours` marks borrowed code."""

    heading: str
    ours: str
    tests: str
    tasks: dict[str, str]


class _Section(NamedTuple):
    task: str
    code: str
    test: str


def _test(name: str) -> str:
    """Inputs of every size that have only one right answer."""
    lines = [
        f"assert same({written_call(name, trial.arguments)}, {written(first(trial.expected))})"
        for case, trial in trials(name)
        if len(case.y) <= 7 and not has_ties(trial.expected)
    ]
    lines = list(dict.fromkeys(lines))
    chosen = lines[::-1][:: -(-len(lines) // _ASSERTIONS)][::-1]
    return f"def test_{name}_on_examples():\n" + textwrap.indent("\n".join(chosen), "    ") + "\n"


def _sections(own: Mapping[str, str], words: Words) -> list[_Section]:
    sections = []
    for name, code in sources_for([*own], own).items():
        is_tested = name in own and isinstance(EXERCISES[name], Exercise)
        marked = code.strip("\n") + "\n" if name in own else f"# {words['ours']}\n{code}"
        test = _test(name) if is_tested else ""
        sections.append(_Section(words["tasks"].get(name, ""), marked, test))
    return sections


def _comment(text: str) -> str:
    return "".join(f"# {line}\n" for line in textwrap.wrap(text, 86))


def as_script(own: Mapping[str, str], words: Words) -> str:
    sections = _sections(own, words)
    functions = [_comment(section.task) + section.code for section in sections]
    tests = [section.test for section in sections if section.test]
    return "\n\n".join(
        [_comment(words["heading"]), *functions, _comment(words["tests"]) + _SAME, *tests]
    )


def as_notebook(own: Mapping[str, str], words: Words) -> str:
    cells = [("markdown", words["tests"]), ("code", _SAME)]
    for task, code, test in _sections(own, words):
        calls = [f"{name}()\n" for name in re.findall(r"^def (test\w*)\(\)", code + test, re.M)]
        checks = f"{test}\n\n{''.join(calls)}".strip()
        cells += [("markdown", task), ("code", code), ("code", checks)]
    unrun: dict[str, object] = {"execution_count": None, "outputs": []}
    notebook = {
        "nbformat": 4,
        "nbformat_minor": 4,
        "metadata": {"kernelspec": {"name": "python3", "display_name": "Python 3"}},
        "cells": [
            {"cell_type": kind, "metadata": {}, "source": text.rstrip()}
            | (unrun if kind == "code" else {})
            for kind, text in cells
            if text
        ],
    }
    return json.dumps(notebook, ensure_ascii=False, indent=1)
