"""Each test here tours some states of a page, once for each look."""

from functools import cache

import pytest

from tests.support.app import App, new_context
from tests.support.tour import LOOKS, Tour


@pytest.fixture(scope="session")
def tab_in(browser, site):
    """The one tab of a browser that is set to a language, so that Python starts once for each."""
    return cache(lambda language: App(new_context(browser, locale=language).new_page(), site))


@pytest.fixture(params=LOOKS, ids=str)
def look(request):
    return request.param


@pytest.fixture
def tour_name(request):
    return request.node.module.__name__.rpartition("test_")[2]


@pytest.fixture
def tour(tab_in, look, tour_name):
    app = tab_in(look.language)
    app.open("#/")
    app.forget_records()
    yield Tour(app, look, tour_name)
    problems, app.problems = app.problems, []
    assert problems == []


@pytest.fixture
def fresh_tour(fresh_app, look, tour_name):
    """Makes tours with empty storage and nothing loaded; takes what `fresh_app` takes."""
    return lambda *url, **options: Tour(
        fresh_app(*url, locale=look.language, **options), look, tour_name
    )
