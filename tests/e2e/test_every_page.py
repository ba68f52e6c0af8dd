"""Each page as it opens, in two looks. The `tour` and `looks` parts go through all its states."""

import pytest
from playwright.sync_api import expect

from tests.support.lab import controls_at_first
from tests.support.tour import USUAL_LOOKS, Tour
from tests.support.visit import ROUTES, expect_a_working_page


@pytest.mark.parametrize("look", USUAL_LOOKS, ids=str)
@pytest.mark.parametrize("route", ROUTES)
def test_a_page_opens_whole_accessible_and_in_one_language(app, route, look):
    tour = Tour(app, look, "every_page")
    expect_a_working_page(tour.open(f"{route}?lang={look.language}"))
    tour.shows(route[2:])
    # The course opens on its table of contents, whose links are its text.
    if route != "#/learn":
        assert len(controls := controls_at_first(app.page)) <= 12, controls


@pytest.mark.parametrize("route", sorted({*ROUTES} - {"#/learn", "#/teach"}))
def test_a_pages_figure_is_presented_whole_on_a_projector(app, route):
    app.page.set_viewport_size({"width": 1280, "height": 720})
    page = app.open(route)
    button = page.get_by_role("banner").get_by_role("button", name="Present the picture")
    button.click()
    app.settle()
    expect(page.locator("[data-presented]")).to_be_in_viewport(ratio=0.99)
    page.keyboard.press("Escape")
    expect(page.locator("[data-presented], [inert]")).to_have_count(0)
    expect(button).to_be_focused()
