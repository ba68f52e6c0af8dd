"""The site in a browser, as tests and benchmarks drive it."""

import threading
from contextlib import contextmanager

from playwright.sync_api import expect

from namulab.cli.server import SiteHandler, SiteServer
from tools.browser import chromium_on_path
from tools.environment import DIST, ROOT
from tools.site import build_site

WIDE = {"width": 1360, "height": 900}
NARROW = {"width": 360, "height": 740}
PATIENCE_MS = 60_000
SCREENSHOTS = ROOT / ".cache" / "screenshots"
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
BLOCK_STORAGE = """for (const name of [
  "indexedDB", "localStorage", "sessionStorage", "BroadcastChannel",
]) {
  const get = () => { throw new DOMException("", "SecurityError"); };
  Object.defineProperty(window, name, { get });
}"""

# A reply often leads to another request, or to a lazily loaded part: wait for a few calm frames.
SETTLED = """async (patience) => {
  const root = document.documentElement, deadline = performance.now() + patience;
  for (let calm = 0; calm < 4; ) {
    await new Promise((resolve) => setTimeout(resolve, 16));
    if (root.dataset.engine === "failed") throw new Error("Python did not start");
    if (performance.now() > deadline) throw new Error("The page is still working");
    calm = root.dataset.engine === "ready" && !root.hasAttribute("data-working") ? calm + 1 : 0;
  }
}"""

expect.set_options(timeout=15_000)


def ensure_site():
    """Build dist/ unless it is newer than every source."""
    index = DIST / "index.html"
    sources = (file for folder in ("web", "pysrc") for file in (ROOT / folder).rglob("*"))
    changed = max(
        file.stat().st_mtime
        for file in sources
        if file.is_file() and file.suffix not in (".pyc", ".ts")
    )
    if not index.exists() or index.stat().st_mtime < changed:
        build_site()


@contextmanager
def serving(folder=DIST, handler=SiteHandler, port=0):
    with SiteServer(folder, port, handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()


def launch_options(*arguments):
    # The headless shell would round each letter's width, and so break lines unlike the full one.
    flags = ["--disable-gpu", "--font-render-hinting=none", *arguments]
    return {"executable_path": chromium_on_path(), "args": flags}


def new_context(browser, *, service_worker=False, **options):
    defaults = {"viewport": WIDE, "locale": "en-US", "reduced_motion": "reduce"}
    context = browser.new_context(**defaults | options)
    if not service_worker:
        context.add_init_script("delete Navigator.prototype.serviceWorker")
    return context


class App:
    """One tab. `page` is Playwright's; `problems` holds its console's errors and warnings."""

    def __init__(self, page, url):
        self.page = page
        self.url = url
        self.problems = []
        self._loading = set()
        page.on("pageerror", lambda error: self.problems.append(error.stack or str(error)))
        page.on("console", self._note)
        page.on("request", lambda request: self._loading.add(request))
        for ending in ("requestfinished", "requestfailed"):
            page.on(ending, lambda request: self._loading.discard(request))

    def _note(self, message):
        if message.type in ("error", "warning"):
            self.problems.append(f"{message.text} ({message.location.get('url', '')})")

    def open(self, route="#/", *, wait=True):
        """Go to a route such as "#/split?labels=0,1". Python stays warm after the first."""
        self.page.goto(self.url + route)
        if wait:
            self.settle()
        return self.page

    def reload(self):
        self.page.reload()
        self._loading.clear()
        self.settle()

    def forget_records(self):
        """Start without the work that earlier tests have left. Stored tables stay."""
        self.page.evaluate(
            """() => {
              localStorage.clear();
              sessionStorage.clear();
              dispatchEvent(new StorageEvent("storage"));
            }"""
        )

    def settle(self):
        """Wait until Python is ready and has answered everything."""
        for _ in range(100):
            self.page.evaluate(SETTLED, PATIENCE_MS)
            if not any("/assets/" in r.url and "worker" not in r.url for r in self._loading):
                return
        self._loading.clear()

    def unfold_all(self, within="body"):
        """Open every fold, and those that were inside them."""
        closed = self.page.locator(within).locator("details:not([open])")
        while closed.evaluate_all("(folds) => folds.filter((fold) => (fold.open = true)).length"):
            self.settle()

    def check_accessibility(self):
        """Fail on any WCAG 2.2 AA violation that axe finds in the page as it stands."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text("utf-8") + ";null")
        options = {"runOnly": WCAG_22_AA, "resultTypes": ["violations"], "preload": False}
        found = self.page.evaluate("async (o) => (await axe.run(o)).violations", options)
        violations = [
            f"{rule['id']} at {node['target']}: {node['failureSummary']}"
            for rule in found
            for node in rule["nodes"]
        ]
        assert not violations, "\n".join(violations)

    def screenshot(self, name, *, narrow=False, dark=False):
        """Save the whole page as .cache/screenshots/NAME.png."""
        size = self.page.viewport_size
        self.page.set_viewport_size(NARROW if narrow else WIDE)
        self.page.emulate_media(color_scheme="dark" if dark else "light")
        self.settle()
        path = SCREENSHOTS / f"{name}.png"
        self.page.screenshot(path=path, full_page=True)
        self.page.set_viewport_size(size)
        self.page.emulate_media(color_scheme="light")
        return path
