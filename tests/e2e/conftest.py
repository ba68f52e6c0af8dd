"""Browser fixtures. A console error or warning fails the test that caused it."""

import pytest
from playwright.sync_api import sync_playwright

from tests.support.app import WIDE, App, ensure_site, launch_options, new_context, serving
from tests.support.faulty_host import faulty_host

# A table or model opened under Predict is kept in memory, which clearing storage does not reach.
NOTE_HELD_FILES = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    const request = message?.argumentList?.[0]?.value;
    if (request === "predicting.check" || request === "predicting.saved") window.holdsFiles = true;
    post.call(this, message, ...rest);
  };
}"""


def close_held_files(app):
    if not app.page.evaluate("window.holdsFiles"):
        return
    page = app.open("#/tree?sample=xor&open=predict&lang=en")
    page.locator(".predict-panel").wait_for()
    for button in (
        page.locator(".second-file").get_by_role("button", name="Close", exact=True),
        page.get_by_role("button", name="Close it"),
    ):
        if button.count():
            button.click()
    app.open("#/?lang=en")
    page.evaluate("window.holdsFiles = false")


@pytest.fixture(scope="session")
def site():
    """The address of the built site."""
    ensure_site()
    with serving() as url:
        yield url


@pytest.fixture
def host(site):
    """A second server of the site, whose files a test may spoil."""
    with faulty_host() as running:
        yield running


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    chromium = playwright.chromium.launch(**launch_options())
    yield chromium
    chromium.close()


@pytest.fixture(scope="module")
def warm_app(browser, site):
    context = new_context(browser)
    context.add_init_script(NOTE_HELD_FILES)
    yield App(context.new_page(), site)
    context.close()


@pytest.fixture
def app(warm_app):
    """The tab that a file's tests share, so that Python starts once. Stored tables stay."""
    warm_app.page.set_viewport_size(WIDE)
    warm_app.page.emulate_media(media="screen", color_scheme="light", reduced_motion="reduce")
    warm_app.open("#/?lang=en")
    close_held_files(warm_app)
    warm_app.forget_records()
    yield warm_app
    problems, warm_app.problems = warm_app.problems, []
    assert problems == []


@pytest.fixture
def fresh_app(browser, site):
    """Makes tabs with empty storage and nothing loaded; takes Playwright's context options."""
    apps = []

    def make(url=site, **options):
        apps.append(App(new_context(browser, **options).new_page(), url))
        return apps[-1]

    yield make
    problems = [problem for made in apps for problem in made.problems]
    for made in apps:
        made.page.context.close()
    assert problems == []
