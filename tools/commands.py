"""The commands of `python build.py`."""

import argparse
import os
import runpy
import subprocess
import sys
from collections.abc import Callable

from tools.browser import ensure_chromium
from tools.checks import PARTS, USUAL_PARTS, failed_parts
from tools.environment import (
    DIST,
    PYTHON,
    ROOT,
    SERVER,
    ensure_bench_libraries,
    ensure_python_tools,
    run,
)
from tools.site import build_site, build_site_with_wheel, write_zip

BENCHMARKS = ROOT / "tests" / "bench"

# Importing the server from its package would need NumPy.
server = runpy.run_path(str(SERVER))


def serve(options: argparse.Namespace) -> None:
    build_site_with_wheel()
    server["run"](options, DIST)


def site(options: argparse.Namespace) -> None:
    build_site_with_wheel()
    print("Wrote dist/")
    if options.zip:
        write_zip(ROOT / "release" / "namu-lab.zip")
        print("Wrote release/namu-lab.zip")


def test(options: argparse.Namespace) -> None:
    if failed := failed_parts(options.parts or [*USUAL_PARTS]):
        sys.exit(f"Failed: {', '.join(failed)}")
    print("All checks passed.")


def bench(options: argparse.Namespace) -> None:
    ensure_python_tools()
    ensure_chromium()
    build_site()
    paths = os.pathsep.join(map(str, (ROOT / "pysrc", ROOT, ensure_bench_libraries())))
    for topic in options.topics or _topics():
        run(PYTHON, "-c", f"from tests.bench.{topic} import main; main()", PYTHONPATH=paths)


def _topics() -> list[str]:
    return sorted(f.stem for f in BENCHMARKS.glob("*.py") if b"\ndef main(" in f.read_bytes())


def _one_of(names: list[str]) -> Callable[[str], str]:
    # Python 3.11's `choices` refuses an empty list of arguments.
    def check(name: str) -> str:
        if name not in names:
            raise argparse.ArgumentTypeError(f"{name!r} is not one of {', '.join(names)}")
        return name

    return check


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python build.py", description="Each command installs what it needs into this folder."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(command: Callable[[argparse.Namespace], None], text: str) -> argparse.ArgumentParser:
        added = commands.add_parser(command.__name__, help=text, description=text)
        added.set_defaults(command=command)
        return added

    server["add_options"](add(serve, "build the site, serve it and open the browser"))
    testing = add(test, "lint, type-check, and run the unit and browser tests")
    testing.add_argument("parts", nargs="*", type=_one_of([*PARTS]), help=", ".join(PARTS))
    about = "also write release/namu-lab.zip, for a USB stick"
    building = add(site, "write the static site to dist/")
    building.add_argument("--zip", action="store_true", help=about)
    timing = add(bench, "time the project beside its peers")
    timing.add_argument("topics", nargs="*", type=_one_of(_topics()), help=", ".join(_topics()))
    return parser


def main() -> None:
    options = _parser().parse_args()
    try:
        options.command(options)
    except subprocess.CalledProcessError as failure:
        sys.exit(f"Failed: {' '.join(map(str, failure.cmd))}")
    except KeyboardInterrupt:
        sys.exit(130)
