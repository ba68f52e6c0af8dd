"""Imports run one way."""

import ast
import graphlib
import re
import sys
from pathlib import Path

ROOT = Path(__file__).parents[3]
PACKAGE, WEB = ROOT / "pysrc" / "namulab", ROOT / "web"

# A part may import only from the lines below its own.
PYTHON_LAYERS = [
    "__main__",
    "bridge cli __init__",
    "estimators",
    "notebook",
    "worksheet",
    "quiz exercises",
    "workflow",
    "explain export",
    "study rules",
    "model",
    "data",
    "ensemble",
    "tree",
    "search",
    "nodes",
    "base",
]
ENGINE = {"ensemble", "tree", "search", "nodes"}
WEB_LAYERS = [
    "main.jsx build",
    "shell notebook",
    "pages/learn pages/teach",
    "pages/worksheet",
    "pages/home pages/draw pages/start pages/split pages/quiz pages/code "
    "pages/tree pages/prune pages/missing pages/forest",
    "lab offline",
    "charts",
    "ui",
    "engine locales",
    "base styles lessons",
    "work",
]


def python_imports():
    """(part of the package, module that it imports) for every import statement."""
    for file in PACKAGE.rglob("*.py"):
        part = file.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from ((part, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((part, f"{node.module}.{alias.name}") for alias in node.names)


def web_imports():
    files = [file for file in WEB.rglob("*.js*") if file.suffix in (".js", ".jsx")]
    statement = re.compile(r'^(?:import|export|\}) (?:[^"\n]*from )?"(\.[^"?]+)', re.MULTILINE)
    return {
        file: {
            (file.parent / path).resolve() for path in statement.findall(file.read_text("utf-8"))
        }
        for file in files
    }


def upward(edges, layers):
    layer = {part: depth for depth, line in enumerate(layers) for part in line.split()}
    return {(a, b) for a, b in edges if a != b and layer[a] >= layer[b]}


def test_the_package_imports_only_downward():
    edges = {(part, name.split(".")[1]) for part, name in python_imports() if "namulab." in name}
    assert ("bridge", "tree") in edges
    assert not upward({edge for edge in edges if edge[1] != "__version__"}, PYTHON_LAYERS)


def test_the_engine_needs_only_numpy_and_nothing_needs_the_browser():
    outside = {(part, name.split(".")[0]) for part, name in python_imports()}
    assert {name for part, name in outside if part in ENGINE} - sys.stdlib_module_names == {
        "namulab",
        "numpy",
    }
    assert not {name for _, name in outside} & {"js", "pyodide"}


def test_the_tree_and_the_plots_need_no_router_storage_or_worker():
    imports, charts = web_imports(), WEB / "charts"
    waiting = [file for file in imports if charts in file.parents]
    waiting = [file for file in waiting if file.parent.name not in ("strip", "worked")]
    reached = set()
    while waiting:
        reached.add(file := waiting.pop())
        waiting += imports.get(file, set()) - reached
    outside = {file.relative_to(WEB).as_posix() for file in reached}
    outside = {name for name in outside if not name.startswith(("charts/", "ui/"))}
    assert outside == {"base/format.js", "locales/words.js"}


def test_only_the_keeper_of_work_touches_the_browser_s_storage():
    storage = re.compile(r"localStorage|sessionStorage|indexedDB|idb-keyval|BroadcastChannel\(")
    users = [file for file in web_imports() if storage.search(file.read_text("utf-8"))]
    assert {file.parent.name for file in users} == {"work"}


def test_the_site_imports_only_downward():
    def part(file):
        parts = file.relative_to(WEB).parts
        return "/".join(parts[: 2 if parts[0] == "pages" else 1])

    imports = web_imports()
    graphlib.TopologicalSorter(imports).prepare()  # Raises at a cycle.
    edges = {(part(a), part(b)) for a in imports for b in imports[a] if WEB in b.parents}
    assert ("main.jsx", "shell") in edges
    assert not upward(edges, WEB_LAYERS)
    assert ("charts", "engine") not in edges  # A chart is given its data.
