"""Each method of the Forest page, with each of its panels."""

import pytest

PANELS = "working,tree,votes,axes,compare,importance,dependence,predict,export"


@pytest.mark.parametrize(
    "query",
    [
        "sample=penguins&ensemble=forest",
        "sample=price-by-area&ensemble=boosting",
        "sample=iris&ensemble=boosting",
        "sample=passengers&ensemble=adaboost",
    ],
)
def test_a_method_with_all_its_panels(tour, query):
    tour.open(f"#/forest?{query}&trees=8&at=3&open={PANELS}")
    tour.shows(query.replace("=", "-").replace("&", "-"))


def test_a_members_rivals_and_the_advanced_settings(tour):
    tour.open("#/forest?sample=penguins&trees=4&bins=8&open=tree")
    tour.app.unfold_all()
    tour.shows("rivals-advanced")
