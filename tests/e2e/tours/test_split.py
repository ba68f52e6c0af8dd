"""The Split page in each way of typing, with its folds, its mistakes and its printout."""

import random

import pytest
from playwright.sync_api import expect

PAPER = {"width": 700, "height": 1000}
LONG_NAMES = "아주 긴 이름을 가진 첫째 클래스,그보다 더 긴 이름을 가진 둘째 클래스"
WHOLE = {
    "weights-and-categories": "labels=예,아니요,예,예,아니요&x=가,나,가,다,다&weights=1,2,1,1/3,1",
    "numbers": "y=5,6,-5,20.25,21,22&x=1,2,2,3,?,5&weights=1,2,1,1/3,1,1",
    "counts-split": "counts=2,3|4,0|3,2&criterion=entropy",
}
AS_OPENED = {
    "opening": "",
    "criteria-disagree": "labels=0,1,0,0,0,1,0",
    "counts-node": "counts=3,1&open=curves",
    "pure": "labels=1,1,1",
    "nowhere-to-cut": "labels=0,1,1&x=3,3,3&open=arithmetic",
    "ties": "labels=0,1,1,0&x=10,20,30,40&criterion=entropy&unit=nats&places=10",
    "no-gain": "table=a,b,y%0Ap,r,0%0Ap,s,1%0Aq,r,1%0Aq,s,0&branches=0-0",
    "many-branches": "labels=0,1,1,0,1,0,0,1,1,1,0,1&x=a,b,c,d,e,f,g,h,i,j,k,a&open=many_way",
    "many-classes": "labels=ABCDEFGHIJKLABCDAB&open=curves",
    "long-names": f"labels={LONG_NAMES},{LONG_NAMES}&x={LONG_NAMES},셋째,넷째&open=many_way",
}
MISTAKES = {
    "mistake-in-x": "labels=0,1&x=1&a=4&open=compare",
    "not-in-link": "y=~",
    "mistake-in-counts": "counts=4,1|1&b=4,0|0,4&open=compare",
}


def show_part(tour, part):
    """On a phone, a table shows some of its columns at a time, and so need not scroll."""
    choice = tour.page.get_by_role("radio", name=tour.word(f"split.part.{part}"), exact=True)
    table = tour.page.locator(".cut-scores", has=choice)
    table.locator(choice).press("Space")
    assert table.locator(".table-scroll").evaluate("(it) => it.scrollWidth <= it.clientWidth")


@pytest.mark.parametrize("state", AS_OPENED)
def test_as_it_opens(tour, state):
    tour.open(f"#/split?{AS_OPENED[state]}")
    tour.shows(state)


@pytest.mark.parametrize("state", WHOLE)
def test_unfolded(tour, state):
    page = tour.open(f"#/split?{WHOLE[state]}")
    tour.app.unfold_all(".split-folds > :not(#split-compare)" if "counts" not in state else "main")
    expect(page.locator("main .pending, main .message.error")).to_have_count(0)
    tour.shows(state)


@pytest.mark.parametrize("state", MISTAKES)
def test_a_mistake(tour, state):
    page = tour.open(f"#/split?{MISTAKES[state]}")
    expect(page.locator(".split-blank")).to_be_visible()
    tour.shows(state)


def test_the_last_picture_stays_beside_a_mistake_and_after_cancel(fresh_tour):
    tour = fresh_tour()
    page = tour.open("#/split?y=5,6,5,20")
    box = page.get_by_label(tour.word("split.field.y.label"))
    box.fill("5 6 5 2..0")
    tour.shows("mistake-beside-picture")
    page.workers[0].evaluate("() => { self.postMessage = () => {}; }")
    box.fill("5 6 5 21")
    page.get_by_role("button", name=tour.word("common.cancel")).click()
    expect(page.get_by_role("button", name=tour.word("common.try_again"))).to_be_visible()
    tour.shows("cancelled")


def test_the_play_tennis_homework(tour):
    page = tour.open("#/split?sample=play-tennis&criterion=entropy")
    tour.shows("tennis")
    if tour.look.size == "phone":
        show_part(tour, "many")
    page.locator(".branches").get_by_role("button").last.click()
    tour.app.settle()
    page.locator(".many-way summary").click()
    if tour.look.size == "phone":
        show_part(tour, "counts")
        show_part(tour, "binary")
    tour.shows("tennis-branch")
    page.locator("#split-arithmetic summary").click()
    page.set_viewport_size(PAPER)
    page.emulate_media(media="print")
    tour.shows("print")


def test_a_pasted_table(tour):
    page = tour.open("#/split?table=~")
    rows = (
        f"{1001 + row},{160 + row * 7 % 23},{'가나다'[row % 3]},{50 + row}" for row in range(24)
    )
    page.get_by_label(tour.word("split.field.table.label")).fill(
        "\n".join(["ID,키,반,몸무게", *rows])
    )
    tour.shows("pasted-table")


def test_a_long_list(tour):
    page, rng = tour.open("#/split"), random.Random(1)
    labels = ("01"[rng.random() < (0.2 if row < 1200 else 0.7)] for row in range(3000))
    page.get_by_label(tour.word("split.field.labels.label")).fill("".join(labels))
    tour.shows("long-list")
    for part in ("children", "counts") if tour.look.size == "phone" else ():
        show_part(tour, part)
