"""A pytest session inside Pyodide: tests/unit/tree and whatever is marked `pyodide`."""

import ast
import importlib
import importlib.util
import os
import sys
import sysconfig
from pathlib import Path
from zipfile import ZipFile

PROJECT = Path("/project")
SITE_PACKAGES = sysconfig.get_path("purelib")
NOT_IN_THE_SITE = ("cli", "serve", "__main__")
NOT_IN_THE_RUNTIME = ("namulab", "sklearn", "pandas", "scipy")


def modules_used(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module
        elif isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "np":
            yield f"numpy.{node.attr}"


def is_available(name):
    numpy = importlib.import_module("numpy")
    try:
        if name.startswith("numpy.") and hasattr(numpy, name.removeprefix("numpy.")):
            return True
        return bool(importlib.import_module(name))
    except ImportError:
        return False


def trimmed_away():
    """What the package uses and the site lacks. Asked before pytest's own needs are added."""
    package = PROJECT / "pysrc" / "namulab"
    return [
        f"{file.relative_to(PROJECT)} uses {name}, which the site's runtime lacks"
        for file in package.rglob("*.py")
        if Path(file.relative_to(package).parts[0]).stem not in NOT_IN_THE_SITE
        for name in set(modules_used(file.read_bytes()))
        if name.split(".")[0] not in NOT_IN_THE_RUNTIME and not is_available(name)
    ]


def add_test_tools():
    sys.path += ["/stock/python_stdlib.zip", str(PROJECT)]
    wheels = Path("/wheels")
    for wheel in wheels.glob("test-wheels/*.whl"):
        with ZipFile(wheel) as archive:
            archive.extractall(SITE_PACKAGES)
    with ZipFile(next(wheels.glob("site-wheels/numpy-*"))) as archive:
        parts = ("numpy/random/", "numpy/testing/")
        archive.extractall(SITE_PACKAGES, [n for n in archive.namelist() if n.startswith(parts)])
    importlib.invalidate_caches()


class Selection:
    """Files are chosen by their text, since the others import what Pyodide does not have."""

    def pytest_ignore_collect(self, collection_path):
        if not collection_path.name.startswith("test_") or collection_path.suffix != ".py":
            return None
        text = collection_path.read_text("utf-8")
        wanted = "mark.pyodide" in text or collection_path.parent.name == "tree"
        return not wanted or "pytestmark = pytest.mark.native" in text

    def pytest_collection_modifyitems(self, items):
        items[:] = [
            item
            for item in items
            if (item.get_closest_marker("pyodide") or item.path.parent.name == "tree")
            and not item.get_closest_marker("native")
        ]


def main(arguments):
    if missing := trimmed_away():
        print("\n".join(missing))
        return 1
    add_test_tools()
    sys.dont_write_bytecode = True
    os.environ["HYPOTHESIS_STORAGE_DIRECTORY"] = "/tmp/hypothesis"
    os.chdir(PROJECT)
    # With no pythonpath, the tests import the packed package and not its sources.
    options = ["-q", "--capture=sys", "-o", "pythonpath=", "-o", "testpaths=tests/unit"]
    options += ["-p", "no:cacheprovider", "-p", "no:faulthandler"]
    return int(importlib.import_module("pytest").main([*options, *arguments], [Selection()]))
