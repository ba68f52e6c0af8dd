"""What a first visit downloads, and when."""

import gzip
from pathlib import Path
from urllib.parse import urlsplit

from namulab.cli.server import SiteHandler
from tests.support.app import PATIENCE_MS, new_context, serving

# Notes when the page first has its own heading, and when Python is ready.
STOPWATCH = """new MutationObserver(() => {
  if (document.querySelector("main:not(.bare) h1")) window.shown ??= performance.now();
  if (document.documentElement?.dataset.engine === "ready") window.ready ??= performance.now();
}).observe(document, {subtree: true, childList: true, attributes: true})"""

BEFORE_SHOWN = """performance.getEntriesByType("resource")
  .filter((file) => file.responseEnd <= window.shown).map((file) => file.name)"""


def sizes(files):
    """Bytes as they are, and as a host that compresses sends them."""
    contents = [file.read_bytes() for file in files]
    return sum(map(len, contents)), sum(min(len(c), len(gzip.compress(c, 6))) for c in contents)


def first_visit(browser, folder, route="", idle_ms=0):
    """Seconds until Python is ready, the files fetched by then, and those that drew the page."""
    fetched = {folder / "index.html"}

    class Recording(SiteHandler):
        def do_GET(self):
            fetched.add(Path(self.translate_path(self.path)))
            super().do_GET()

    with serving(folder, Recording) as url, new_context(browser) as context:
        context.add_init_script(STOPWATCH)
        page = context.new_page()
        page.wait_for_timeout(idle_ms)
        page.goto(url + route)
        page.wait_for_function("() => window.ready", timeout=PATIENCE_MS)
        until_ready = [file for file in [*fetched] if file.is_file()]
        paths = {"/index.html", *(urlsplit(name).path for name in page.evaluate(BEFORE_SHOWN))}
        # The page shows without waiting for our font, or for Python.
        awaited = (path for path in paths if not path.endswith((".woff2", ".bin")))
        until_shown = [folder / path[1:] for path in awaited]
        return page.evaluate("window.ready") / 1000, until_ready, until_shown
