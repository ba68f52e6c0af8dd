"""Draw the cuts, on a table and on placed points."""

import pytest

STATES = {
    "opening": "sample=penguins",
    "compared": "sample=greedy-trap&x=x1&y=x2&cuts=x4.5,Ly4.5,Ry4.5&compare=1",
    "categories": "sample=play-tennis&x=outlook&y=humidity&cuts=x0.5,Ry0.5",
    "no-points": "points=",
    "points": "points=A1_2,A2_7,B6_3,C8_8&cuts=x4",
}


@pytest.mark.parametrize("state", STATES)
def test_as_it_opens(tour, state):
    tour.open(f"#/draw?{STATES[state]}")
    tour.shows(state)
