"""The manual's examples run, and its links lead somewhere."""

import doctest
import importlib
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
SOURCES = ROOT / "pysrc"
PAGES = [*ROOT.glob("*.md"), *sorted((ROOT / "docs").rglob("*.md"))]
EXAMPLE = re.compile(r"^```python\n(.*?)^```(?:\s+^```text\n(.*?)^```)?", re.M | re.S)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def pages_with(language):
    chosen = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", chosen, ids=lambda page: page.name)


@pages_with("python")
def test_python_examples_give_what_the_page_says(page, tmp_path, monkeypatch, capsys):
    """An example says it with `assert`, or with a `text` block of its output right below it."""
    monkeypatch.chdir(tmp_path)
    scope = {}
    for code, shown in EXAMPLE.findall(page.read_text("utf-8")):
        assert shown or re.search(r"^ *assert ", code, re.M), f"This claims nothing:\n{code}"
        exec(compile(code, page.name, "exec"), scope)
        printed = capsys.readouterr().out
        assert not shown or printed.split() == shown.split()


@pytest.mark.parametrize(
    "module",
    [
        ".".join(file.relative_to(SOURCES).with_suffix("").parts).removesuffix(".__init__")
        for file in sorted(SOURCES.rglob("*.py"))
        if b">>> " in file.read_bytes()
    ],
)
def test_examples_in_docstrings_hold(module):
    failed, attempted = doctest.testmod(importlib.import_module(module))
    assert attempted
    assert not failed


@pytest.mark.skipif(not shutil.which("bash"), reason="the examples are for a POSIX shell")
@pages_with("console")
def test_commands_print_what_the_page_shows(page, tmp_path):
    alias = f'namulab() {{ {shlex.quote(sys.executable)} -m namulab "$@"; }}; '
    environment = os.environ | {"PYTHONPATH": str(SOURCES)}
    for block in blocks(page, "console"):
        for step in re.split(r"^\$ ", block, flags=re.M)[1:]:
            command, _, shown = step.partition("\n")
            printed = subprocess.check_output(
                ["bash", "-c", alias + command], cwd=tmp_path, env=environment, encoding="utf-8"
            )
            assert printed.split() == shown.split()


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.S)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"
