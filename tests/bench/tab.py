"""The site in Chromium, with a stopwatch on it."""

import json
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tests.support.app import App, ensure_site, launch_options, new_context, serving
from tests.support.tree_page import FILE_INPUT
from tools.environment import ROOT

PATIENCE_MS = 60_000
# At depth 1 the sample "xor" has two leaves, so any other tree is that of the file chosen after it.
FILE_TREE = ".tree-stage .tree-drawing:not([data-leaves='2']) svg[role=tree]"


class Lap(NamedTuple):
    ms: float  # from the user's action to the frame that shows its result
    block: float  # the page's longest task in ms, or 0 if all were under 50
    silence: float  # the longest wait in ms for a reply or a progress report
    reports: int  # progress reports
    reply: int  # characters in the largest reply


class Tab(App):
    def __init__(self, page, url, folder):
        super().__init__(page, url)
        self._folder = Path(folder)
        page.set_default_timeout(PATIENCE_MS)
        page.add_init_script(path=Path(__file__).with_name("stopwatch.js"))

    def settle(self):
        self.page.wait_for_selector("html:not([data-working])", state="attached")
        super().settle()

    def timed(self, action, until=None):
        """Time `action` up to the first frame with the selector `until`, or the last change."""
        self.page.evaluate("(until) => stopwatch.arm(until)", until)
        action()
        if until:
            self.page.wait_for_function("() => stopwatch.read()")
        self.settle()
        lap = self.page.wait_for_function("() => stopwatch.read()").json_value()
        return Lap(*(lap[field] for field in Lap._fields))

    def saved(self, content):
        """A file on disk, since bytes handed to the picker would be decoded by the page."""
        path = Path(tempfile.mkdtemp(dir=self._folder), "table.csv")
        path.write_bytes(content)
        return path

    def choose(self, path):
        """Open a file, and take the target that is suggested as soon as it is asked for."""
        self.page.evaluate("""() => new MutationObserver((_, watch) => {
          const done = document.querySelector(".data-question ~ .data-accept > :first-child");
          if (done) { watch.disconnect(); done.click(); }
        }).observe(document.body, {childList: true, subtree: true})""")
        self.page.locator(FILE_INPUT).set_input_files(path)


@contextmanager
def open_tab():
    ensure_site()
    with tempfile.TemporaryDirectory() as folder, serving() as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        tab = Tab(new_context(browser).new_page(), url, folder)
        yield tab
        assert tab.problems == []


def words(key):
    """The site's English for a key such as "tree.panels.scores"."""
    namespace, *path = key.split(".")
    found = json.loads((ROOT / "web" / "locales" / "en" / f"{namespace}.json").read_bytes())
    for name in path:
        found = found[name]
    return found
