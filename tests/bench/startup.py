"""A first visit in Chromium, beside stock Pyodide loading unmodified NumPy and micropip."""

import json
import shutil
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.bench.timing import print_table
from tests.support.app import PATIENCE_MS, launch_options, new_context, serving
from tests.support.startup import first_visit, sizes
from tools.environment import DIST, NODE_MODULES, WHEELS

VISITS = 9
# Closing the last visit and opening a tab keep the processor busy for a moment.
IDLE_MS = 1000
ROUTES = ("#/", "#/split", "#/tree", "#/learn", "#/quiz")

STOCK_PAGE = """new Worker("worker.js", {type: "module"}).onmessage = () => {
  document.documentElement.dataset.engine = "ready";
};"""
STOCK_WORKER = """import { loadPyodide } from "./pyodide.mjs";
const python = await loadPyodide({packages: WHEELS.map((name) => new URL(name, location).href)});
python.runPython("import numpy, micropip");
postMessage("ready");"""

# Notes when Python is ready and has answered all that the page has asked.
UNTIL_ANSWERED = """new MutationObserver(() => {
  if (document.querySelector("[data-engine=ready]:not([data-working]) .tree-node"))
    window.answered ??= performance.now();
}).observe(document, {subtree: true, childList: true, attributes: true})"""


def seconds_to_first_tree(browser, route):
    with serving(DIST) as url, new_context(browser) as context:
        context.add_init_script(UNTIL_ANSWERED)
        page = context.new_page()
        page.wait_for_timeout(IDLE_MS)
        page.goto(url + route)
        answered = page.wait_for_function("() => window.answered", timeout=PATIENCE_MS)
        return answered.json_value() / 1000


def write_stock_site(folder):
    shutil.copytree(NODE_MODULES / "pyodide", folder, dirs_exist_ok=True)
    wheels = [next(WHEELS.glob(f"site-wheels/{name}-*")) for name in ("numpy", "micropip")]
    for wheel in wheels:
        shutil.copy(wheel, folder)
    names = json.dumps([wheel.name for wheel in wheels])
    (folder / "worker.js").write_text(STOCK_WORKER.replace("WHEELS", names))
    (folder / "index.html").write_text(f"<!doctype html><script>{STOCK_PAGE}</script>")
    (folder / "_headers").touch()


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        sites = {"Namu Lab": DIST, "stock Pyodide": Path(scratch)}
        write_stock_site(Path(scratch))
        browser = playwright.chromium.launch(**launch_options())
        rounds = [
            [first_visit(browser, site, idle_ms=IDLE_MS) for site in sites.values()]
            for _ in range(VISITS)
        ]
        by_site = list(zip(*rounds, strict=True))
        seconds = [median(visit[0] for visit in visits) for visits in by_site]
        print_table(
            f"Start-up on loopback with an empty cache, median of {VISITS}",
            ["site", "ready (s)", "as soon as stock", "as stored (MB)", "compressed (MB)"],
            [
                [name, f"{time:.2f}", f"{seconds[1] / time:.1f}×"]
                + [f"{size / 1e6:.1f}" for size in sizes(visits[0][1])]
                for name, time, visits in zip(sites, seconds, by_site, strict=True)
            ],
        )
        first_trees = {
            route: median(seconds_to_first_tree(browser, route) for _ in range(VISITS))
            for route in ("#/", "#/tree")
        }
        print_table(
            f"Until the page's tree is drawn, median of {VISITS}",
            ["route", "drawn (s)"],
            [[route, f"{time:.2f}"] for route, time in first_trees.items()],
        )
        print_table(
            "Downloaded by the page before it first shows, fonts aside",
            ["route", "as stored (KB)", "compressed (KB)"],
            [
                [route, *(size // 1000 for size in sizes(first_visit(browser, DIST, route)[2]))]
                for route in ROUTES
            ],
        )
