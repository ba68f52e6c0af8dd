"""One visit is enough, and a new version arrives whole or not at all."""

import pytest
from playwright.sync_api import expect

from namulab.data import SAMPLES
from tests.support.app import PATIENCE_MS, WIDE, App, launch_options, serving
from tests.support.faulty_host import damaged
from tests.support.quiz_page import native_quiz, right_reply, stored_kinds, submit
from tests.support.tree_page import drawing
from tests.support.visit import (
    expect_a_working_page,
    expect_my_tree,
    open_my_table,
    tour,
)
from tools.environment import DIST, NODE_MODULES, run_node

MAIN_SCRIPT = "document.querySelector('script[src]').getAttribute('src')"


def expect_offline_state(page, state):
    status = page.locator("[data-offline]")
    expect(status).to_have_attribute("data-offline", state, timeout=PATIENCE_MS)


@pytest.fixture
def next_version(tmp_path):
    """The same runtime under different scripts."""
    options = ("--outDir", str(tmp_path), "--minify", "false", "--logLevel", "error")
    run_node(NODE_MODULES / "vite/bin/vite.js", "build", *options)
    return tmp_path


def test_everything_works_after_a_restart_with_the_server_gone(playwright, site, tmp_path):
    def start_browser():
        options = launch_options() | {"viewport": WIDE, "locale": "en-US"}
        return playwright.chromium.launch_persistent_context(tmp_path, **options)

    with serving() as url, start_browser() as context:
        page = App(context.new_page(), url).open()
        expect_offline_state(page, "ready")
        expect(page.locator("footer")).to_contain_text("Ready to use offline")
        tools = context.new_cdp_session(page)
        assert tools.send("Page.getAppManifest")["errors"] == []
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        tools.send("Network.clearBrowserCache")

    with start_browser() as context:
        app = App(context.new_page(), url)
        tour(app)
        for sample in SAMPLES:
            expect(drawing(app.open(f"#/tree?sample={sample}"))).to_be_visible()
        expect_a_working_page(app.open("#/learn?lang=ko"))
        expect(app.page.locator("footer")).to_contain_text("인터넷 없이도")
        # Lessons, fonts and all else: each file of the site can still be had.
        files = [file.relative_to(DIST).as_posix() for file in DIST.glob("*/*")]
        fetch_all = "(files) => Promise.all(files.map(async (file) => (await fetch(file)).ok))"
        assert all(app.page.evaluate(fetch_all, [*files, "licenses.txt"]))
        assert app.problems == []


def test_an_update_is_offered_then_taken_by_both_tabs_with_their_work(
    fresh_app, host, next_version
):
    app = fresh_app(host.url, service_worker=True)
    [question] = native_quiz(7, 1)
    submit(app.open("#/quiz?seed=7&count=1"), right_reply(question))
    open_my_table(app)
    page = app.page
    expect_offline_state(page, "ready")
    interpreters = [path for path in host.sent if "/pyodide-" in path]
    assert len(interpreters) == 1, "saving for offline use must not download it again"
    old_script, progress = page.evaluate(MAIN_SCRIPT), stored_kinds(page)

    host.folder, host.sent = next_version, []
    other = App(page.context.new_page(), host.url)
    other.open(page.url.removeprefix(host.url))
    offer = page.locator(".update-offer")
    expect(offer).to_contain_text("A new version is ready", timeout=PATIENCE_MS)
    # The old version stays whole, down to a page that it had not loaded yet.
    assert other.page.evaluate(MAIN_SCRIPT) == old_script
    expect_a_working_page(other.open("#/missing"))

    with other.page.expect_event("load"), page.expect_event("load"):
        offer.get_by_role("button", name="Update now").click()
    for tab in (app, other):
        tab.settle()
        assert tab.page.evaluate(MAIN_SCRIPT) != old_script
        expect_a_working_page(tab.page)
    expect_my_tree(page)
    expect(offer).to_have_count(0)
    assert stored_kinds(page) == progress != {}
    assert [path for path in host.sent if "/runtime/" in path or ".woff2" in path] == []
    assert other.problems == []


def test_a_damaged_file_or_full_storage_saves_nothing_and_says_so(fresh_app, host):
    host.faults = {"icon-512": damaged}
    app = fresh_app(host.url, service_worker=True)
    open_my_table(app)
    page = app.page
    try_again = page.locator("footer").get_by_role("button", name="Try again")
    expect_offline_state(page, "failed")

    host.faults = {}
    tools = page.context.new_cdp_session(page)
    origin = {"origin": host.url.rstrip("/")}
    tools.send("Storage.clearDataForOrigin", origin | {"storageTypes": "cache_storage"})
    tools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 500_000})
    try_again.click()
    expect(page.locator("footer")).to_contain_text("storage is full", timeout=PATIENCE_MS)
    expect_my_tree(page)

    tools.send("Storage.overrideQuotaForOrigin", origin)
    try_again.click()
    expect_offline_state(page, "ready")
    app.problems.clear()
