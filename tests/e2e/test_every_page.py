"""Each page as it opens, in two looks. The `tour` and `looks` parts go through all its states."""

import pytest

from tests.support.tour import USUAL_LOOKS, Tour
from tests.support.visit import ROUTES, expect_a_working_page


@pytest.mark.parametrize("look", USUAL_LOOKS, ids=str)
@pytest.mark.parametrize("route", ROUTES)
def test_a_page_opens_whole_accessible_and_in_one_language(app, route, look):
    tour = Tour(app, look, "every_page")
    expect_a_working_page(tour.open(f"{route}?lang={look.language}"))
    tour.shows(route[2:])
