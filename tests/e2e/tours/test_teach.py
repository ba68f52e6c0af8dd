"""Setting homework, and worksheets as a student and a teacher get them."""

from urllib.parse import quote

import pytest

GAPS = quote("날씨,x,y\n" + "맑음,1,N\n맑음,2,N\n맑음,8,P\n맑음,9,P\n비,3,P\n비,?,P\n?,4,P\n" * 2)


@pytest.mark.parametrize("make", ["quiz", "worksheet"])
def test_setting_homework(tour, make):
    page = tour.open(f"#/teach?make={make}")
    tour.app.unfold_all()
    for switch in page.get_by_role("switch").all():
        switch.check()
    tour.shows(make)


@pytest.mark.parametrize("view", ["steps", "key"])
@pytest.mark.parametrize(
    ("task", "method"), [("root", "cart"), ("grow", "c45"), ("prune", "id3"), ("predict", "c45")]
)
def test_a_worksheet_with_missing_values(tour, task, method, view):
    tour.open(f"#/worksheet?task={task}&method={method}&table={GAPS}&view={view}")
    tour.shows(f"{task}-{view}")
