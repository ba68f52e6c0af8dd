"""Home, with its tree at each depth that changes the layout."""

from playwright.sync_api import expect


def test_home(tour):
    # Otherwise Home would stay as the last look left it.
    tour.open("#/learn")
    page = tour.open("#/")
    tour.shows("home")
    page.get_by_role("slider").press("End")
    tour.shows("deepest")
    expect(page.locator(".tree-drawing")).to_have_attribute("data-form", "compact")
