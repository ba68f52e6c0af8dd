"""What surrounds every page."""

from playwright.sync_api import expect

from tests.support.app import PATIENCE_MS
from tests.support.faulty_host import damaged, held, missing, preceded_by, stalled
from tests.support.korean import english_in, english_on
from tools.environment import DIST


def test_an_unknown_address(tour):
    tour.open("#/nowhere")
    tour.shows("unknown-address")


def test_embedded(tour):
    page = tour.open("#/split?embed=1")
    expect(page.locator("header, footer")).to_have_count(0)
    tour.shows("embedded")


def test_python_starting_failing_and_working_at_length(fresh_tour, host):
    hold, release = held(damaged)
    host.faults = {"stdlib": hold}
    tour = fresh_tour(host.url)
    page = tour.app.open("#/split", wait=False)
    expect(page.locator(".pending")).to_be_visible()
    tour.shows("loading", settled=False)

    release()
    expect(page.locator(".engine-failure")).to_be_visible(timeout=PATIENCE_MS)
    file = page.locator(".engine-failure .message").inner_text()
    tour.shows("failed", settled=False, english=english_in(file))
    assert set(english_in(file)) >= {"runtime", "stdlib"}

    host.faults = {}
    tour.press("common.try_again")
    page.workers[-1].evaluate("() => { self.postMessage = () => {}; }")
    page.get_by_role("textbox").fill("0 0 1 1")
    cancel = page.get_by_role("button", name=tour.word("common.cancel"))
    expect(cancel).to_be_visible()
    tour.shows("working", settled=False)
    cancel.press("Enter")
    tour.shows("stopped")
    expect(page.locator("#app :focus")).to_have_count(1)
    tour.app.problems.clear()


def test_a_page_that_does_not_download(fresh_tour, host):
    host.faults = {"Page-": missing, "stdlib": stalled}
    tour = fresh_tour(host.url)
    page = tour.app.open("#/split", wait=False)
    expect(page.get_by_role("button", name=tour.word("shell.reload"))).to_be_visible()
    tour.shows("not-downloaded", settled=False)
    tour.app.problems.clear()


def test_a_page_that_cannot_be_drawn_leaves_the_others_working(fresh_tour):
    tour = fresh_tour()
    tour.page.add_init_script("window.ResizeObserver = undefined")
    page = tour.open("#/split")
    expect(page.get_by_role("heading", level=1)).to_have_text(tour.word("shell.broken.title"))
    tour.shows("not-drawn")
    tour.open("#/learn")
    expect(page.get_by_role("heading", level=1)).not_to_have_text(tour.word("shell.broken.title"))
    tour.app.problems.clear()


def test_saving_for_offline_use_and_an_update(fresh_tour, host):
    host.faults = {"icon-512": damaged}
    tour = fresh_tour(host.url, service_worker=True)
    page = tour.open("#/nowhere")
    page.locator("[data-offline=failed]").wait_for(timeout=PATIENCE_MS)
    tour.shows("not-saved")

    host.faults = {}
    tour.press("common.try_again")
    page.locator("[data-offline=ready]").wait_for(timeout=PATIENCE_MS)
    host.faults = {"sw.js": preceded_by("'a new version'")}
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(".update-offer")).to_be_visible(timeout=PATIENCE_MS)
    tour.shows("update")
    page.get_by_role("button", name=tour.word("offline.later")).press("Enter")
    expect(page.locator("#app :focus")).to_have_count(1)
    tour.app.problems.clear()


def test_opened_as_a_file(fresh_tour):
    tour = fresh_tour((DIST / "index.html").as_uri())
    page = tour.app.open("", wait=False)
    expect(page.get_by_text("python serve.py").first).to_be_visible()
    tour.shows("as-a-file", settled=False, english=english_on(page))
    tour.app.problems.clear()
