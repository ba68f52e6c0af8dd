"""The Missing page."""

from playwright.sync_api import expect

from namulab.tree import POLICIES
from tests.support.lab import choose_file, csv_bytes, stall

EVERY_POLICY = f"policies={','.join(POLICIES)}"


def test_one_rows_journey(tour):
    tour.open("#/missing?sample=penguins")
    tour.shows("opening")
    tour.open(f"#/missing?sample=passengers&blank=Sex,Age&{EVERY_POLICY}")
    tour.page.locator(".journeys summary").click()
    tour.shows("every-policy")
    tour.open("#/missing?sample=breast-cancer&row=9999&blank=&policies=")
    tour.shows("wide-table-and-no-policy")


def test_the_experiments(tour):
    page = tour.open("#/missing?sample=penguins&policies=learned&open=punch&punch_cause=label")
    page.locator(".lab-below summary").click()
    tour.shows("leak")
    tour.open("#/missing?sample=penguins&policies=learned&open=drift&drift_policy=abstain")
    page.locator(".lab-below summary").click()
    tour.shows("drift")
    tour.open("#/missing?sample=penguins&policies=impute&missing=impute&open=record")
    tour.press("missing.record.check")
    tour.shows("model-file")


def test_experiments_at_length_and_cancelled(tour):
    page = tour.open("#/missing?sample=penguins&policies=&open=punch,record")
    stall(page, "grow")
    page.get_by_label(tour.word("missing.punch.rate")).fill("80")
    page.get_by_text(tour.word("missing.record.check"), exact=True).click()
    expect(page.get_by_role("progressbar", name=tour.word("shell.stage.grow"))).to_be_visible()
    tour.shows("busy", settled=False)
    tour.press("common.cancel")
    expect(page.get_by_role("button", name=tour.word("common.try_again"))).to_have_count(2)
    expect(page.get_by_text(tour.word("lab.stale"))).to_be_visible()
    tour.shows("cancelled")


def test_a_numeric_target(tour):
    tour.open("#/missing?sample=diabetes&open=punch,drift&punch_cause=column")
    tour.shows("numbers")


def test_long_names_and_many_classes(tour):
    page = tour.open("#/missing?sample=xor&max_depth=3&open=drift")
    if tour.look.size == "phone":
        page.locator(".lab-side summary").click()
    names = ["지난 열두 달 동안의 하루 평균 이용 시간(분 단위로 반올림)", "사는곳" * 8, "회원 등급"]
    rows = [[x % 97, f"{x % 5}번째 행정 구역", f"{x % 97 // 8}등급 우수 회원"] for x in range(300)]
    choose_file(tour.app, csv_bytes(names, rows), "회원.csv")
    tour.shows("long-names")


def test_embedded_and_printed(tour):
    page = tour.open("#/missing?sample=surrogate&max_depth=1&row=11&embed=1")
    tour.shows("embedded")
    tour.open("#/missing?sample=penguins&open=punch")
    page.emulate_media(media="print")
    tour.shows("printed")
