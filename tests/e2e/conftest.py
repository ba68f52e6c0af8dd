"""Browser fixtures. A console error or warning fails the test that caused it."""

import pytest
from playwright.sync_api import sync_playwright

from tests.support.app import WIDE, App, ensure_site, launch_options, new_context, serving
from tests.support.faulty_host import faulty_host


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


@pytest.fixture(scope="session")
def warm_app(browser, site):
    return App(new_context(browser).new_page(), site)


@pytest.fixture
def app(warm_app):
    """The tab that all tests share, so that Python starts once. Stored tables carry over."""
    warm_app.page.set_viewport_size(WIDE)
    warm_app.page.emulate_media(media="screen", color_scheme="light", reduced_motion="reduce")
    warm_app.open("#/?lang=en")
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
