"""Each kind of picture that a coding exercise draws."""

import pytest

from tests.support.app import PATIENCE_MS


@pytest.mark.parametrize("name", ["gini", "grow", "gap_side", "gain_ratio", "vote"])
def test_an_exercise_beside_the_engines_picture(tour, name):
    page = tour.open(f"#/code?exercise={name}")
    page.locator("[data-by=engine]").wait_for(timeout=PATIENCE_MS)
    tour.shows(name)
