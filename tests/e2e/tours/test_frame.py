"""Home, and what surrounds every page."""


def test_home(tour):
    tour.open("#/")
    tour.shows("home")


def test_an_unknown_address(tour):
    tour.open("#/nowhere")
    tour.shows("unknown-address")
