"""A learner's code can go wrong in any way, and reaches nothing outside its worker."""

from http.server import SimpleHTTPRequestHandler

from playwright.sync_api import expect

from namulab.exercises.catalogue import SOLUTIONS
from tests.support.app import serving
from tests.support.code_page import WAYS_OUT, editor, open_exercise, run, write

RUNAWAYS = {
    "while True: pass": "stopped after 6 seconds",
    "return gini(counts)": "recursed too deeply",
    "while True: print('more')": "printed too much",
    "kept = []\n    while True: kept.append(bytes(2**24))": "ran out of memory",
    "import os; os._exit(1)": "brought its Python down",
}


def test_a_runaway_gets_a_message_and_a_new_python_and_the_lab_is_untouched(fresh_app):
    app = fresh_app()
    page = app.open()
    [lab] = page.workers
    open_exercise(app, "gini")
    for body, message in RUNAWAYS.items():
        [sandbox] = set(page.workers) - {lab}
        with page.expect_worker():
            expect(run(page, f"def gini(counts):\n    {body}")).to_contain_text(message)
        expect(run(page, SOLUTIONS["gini"])).to_contain_text("Passed.")
        for _ in range(100):  # Chromium gives a busy worker two seconds before it ends it.
            if sandbox not in page.workers:
                break
            page.wait_for_timeout(100)
        assert sandbox not in page.workers
    # A dying interpreter reports to the console.
    app.problems.clear()

    write(page, "while True: pass")
    editor(page).press("ControlOrMeta+Enter")
    page.get_by_role("button", name="Stop").click()
    expect(page.locator(".code-verdict")).to_contain_text("The run was stopped.")
    app.open("#/tree?sample=iris")
    expect(page.locator(".tree-drawing").first).to_be_visible()
    assert lab in page.workers


def test_code_reaches_neither_network_nor_storage_on_a_host_that_sends_no_policy(fresh_app, site):
    asked = []

    class Plain(SimpleHTTPRequestHandler):
        def log_message(self, *details):
            asked.append(self.path)

    with serving(handler=Plain) as url:
        app = fresh_app(url)
        page = open_exercise(app, "gini")
        verdict = run(page, WAYS_OUT.replace("URL", f"{url}reached"))
        expect(verdict.locator("[data-part=output] pre")).to_have_text("control")
        expect(run(page, "import micropip")).to_contain_text("ModuleNotFoundError")
    assert "/" in asked
    assert not [path for path in asked if "reached" in path or "spare" in path]
