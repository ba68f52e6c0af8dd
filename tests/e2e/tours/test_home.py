"""Home, with its tree at each depth that changes the layout."""


def test_home(tour):
    page = tour.open("#/")
    tour.shows("home")
    page.get_by_role("slider").press("End")
    tour.shows("deepest")
