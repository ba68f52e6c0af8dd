"""States of the first lessons that moving every control to its end does not reach."""

import pytest

from tests.support.lessons import figure, open_lesson


def alone(tour, lesson, name, **query):
    return figure(
        open_lesson(tour.app, lesson, lang=tour.look.language, figure=name, **query), name
    )


def test_a_thousand_pairs(tour):
    alone(tour, "impurity", "draws").get_by_role("button", name="1,000").click()
    tour.shows("many-pairs")


def test_the_middle_choices(tour):
    alone(tour, "cuts", "encodings").get_by_role("radio").nth(1).check(force=True)
    tour.shows("one-hot")
    alone(tour, "cuts", "rescale").get_by_role("radio", name="x²").check(force=True)
    tour.shows("squared")


@pytest.mark.parametrize(
    ("lesson", "name"),
    [
        ("questions", "path"),
        ("impurity", "draws"),
        ("impurity", "impurities"),
        ("cuts", "play-tennis"),
    ],
)
def test_a_figure_with_its_answer_hidden(tour, lesson, name):
    alone(tour, lesson, name, answers="hidden")
    tour.shows(f"hidden-{name}")
