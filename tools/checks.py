"""The parts of `python build.py test`."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from typing import NamedTuple

from tools.browser import ensure_chromium, ensure_other_hosts
from tools.environment import (
    NODE_MODULES,
    PYTHON,
    ROOT,
    ensure_node_tools,
    ensure_python_tools,
    ensure_wheels,
    node_program,
)
from tools.site import build_site

Command = tuple[str | Path, ...]

NODE = "node"
PYTEST = (PYTHON, "-m", "pytest", "-q")
# The tests of one file stay together and in order, since some share a slow fixture.
SPREAD = ("--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile")
MYPY = (PYTHON, "-m", "mypy")


class Part(NamedTuple):
    commands: list[Command]
    needs: tuple[Callable[[], None], ...] = ()
    variables: dict[str, str] | None = None


def _ensure_pyodide_wheels() -> None:
    ensure_node_tools()
    ensure_wheels("site-wheels")
    ensure_wheels("test-wheels")


_SITE = (ensure_chromium, build_site)

# The longest comes first, so that the others run beside it.
USUAL_PARTS = {
    "browser": Part(
        [(*PYTEST, *SPREAD, "tests/e2e", "--ignore=tests/e2e/tours", "-m", "not soak")], _SITE
    ),
    "lint": Part(
        [
            (PYTHON, "-m", "ruff", "check"),
            (PYTHON, "-m", "ruff", "format", "--check"),
            (NODE, NODE_MODULES / "@biomejs/biome/bin/biome", "check", "--error-on-warnings"),
            (*MYPY, "--platform=linux"),
            (*MYPY, "--platform=win32", "--cache-dir=.mypy_cache/win32"),
            (PYTHON, "-m", "tools.request_types"),
            (NODE, NODE_MODULES / "typescript/bin/tsc"),
        ],
        (ensure_node_tools,),
    ),
    "javascript": Part([(NODE, NODE_MODULES / "vitest/vitest.mjs", "run")], (ensure_node_tools,)),
    "pyodide": Part([(NODE, "tests/pyodide/run.js", "-m", "not soak")], (_ensure_pyodide_wheels,)),
    "unit": Part([(*PYTEST, *SPREAD, "tests/unit", "-m", "not soak")]),
}
PARTS = USUAL_PARTS | {
    "tour": Part([(*PYTEST, *SPREAD, "tests/e2e/tours")], _SITE),
    "looks": Part([(*PYTEST, *SPREAD, "tests/e2e/tours")], _SITE, {"NAMULAB_EVERY_LOOK": "1"}),
    "soak": Part([(*PYTEST, *SPREAD, "-m", "soak")], _SITE),
    "hosts": Part([(*PYTEST, "tests/hosts")], (ensure_other_hosts, *_SITE)),
}


def _passes(name: str, is_alone: bool) -> bool:
    """Run a part up to its first failure. Beside others, it prints nothing until it ends."""
    part, started, report, status = PARTS[name], time.monotonic(), b"", 0
    for program, *arguments in part.commands:
        done = subprocess.run(
            [node_program(NODE) if program == NODE else program, *arguments],
            cwd=ROOT,
            env=os.environ | (part.variables or {}),
            stdout=None if is_alone else subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        report += done.stdout or b""
        if status := done.returncode:
            break
    verdict = f"== {name} {'FAILED' if status else 'passed'} in {time.monotonic() - started:.0f} s"
    sys.stdout.buffer.write(report + f"{verdict}\n\n".encode())
    sys.stdout.flush()
    return status == 0


def failed_parts(names: list[str]) -> list[str]:
    """Run the parts two at a time. One that fails does not stop the others."""
    ensure_python_tools()
    for need in dict.fromkeys(need for name in names for need in PARTS[name].needs):
        need()
    print(f"Running {', '.join(names)} ...\n", flush=True)
    lanes = ThreadPoolExecutor(2)
    try:
        runs = {lanes.submit(_passes, name, len(names) == 1): name for name in names}
        return [runs[run] for run in as_completed(runs) if not run.result()]
    finally:
        lanes.shutdown(cancel_futures=True)
