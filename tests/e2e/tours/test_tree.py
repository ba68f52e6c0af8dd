"""The Tree page."""

import pytest

from namulab import DecisionTreeClassifier
from tests.support.awkward import AREA, ZONE, awkward_columns
from tests.support.tree_page import address, inspector, open_columns, tour_a_cancelled_change

EVERY_PANEL = "node,regions,solution,book,scores,roc,sizes,importance,stability,predict,export"


def open_rival(tour, place=0):
    inspector(tour.page).get_by_text(tour.word("inspector.rivals"), exact=True).click()
    tour.page.locator(".rival").nth(place).click()
    tour.app.settle()


def choose_file(tour, key, name, text):
    with tour.page.expect_file_chooser() as picker:
        tour.page.get_by_role("button", name=tour.word(key)).click()
    picker.value.set_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})
    tour.app.settle()


def test_opening(tour):
    tour.open(address(sample="penguins"))
    tour.shows("opening")


def test_classes_with_every_fold_open(tour):
    page = tour.open(
        address(sample="penguins", missing="surrogate", min_samples_leaf=20, open=EVERY_PANEL)
    )
    tour.press("tree.view")
    tour.press("tree.show_held_out", "switch")
    page.get_by_role("tree").press("ArrowDown")
    open_rival(tour)
    tour.app.unfold_all(".lab-aside")
    tour.shows("classes")


def test_numbers_with_every_fold_open(tour):
    page = tour.open(address(sample="diabetes", max_depth=3, open=EVERY_PANEL))
    tour.press("study.importance.add_noise")
    page.get_by_role("tree").press("End")
    tour.app.unfold_all(".lab-aside")
    tour.press("results.export.sklearn", "tab")
    # A note says that the script spells columns as the sample's file does, such as this one.
    tour.shows("numbers", english=["age"])


def test_many_classes_and_long_names(tour):
    open_columns(tour.app, awkward_columns(), max_depth=3, open=EVERY_PANEL)
    open_rival(tour, 1)
    tour.app.unfold_all(".lab-aside")
    tour.shows("long-names")


def test_growth_with_a_hand_picked_split(tour):
    picks = [
        {"path": "", "feature": "x1", "threshold": 4.5},
        {"path": "LLL", "feature": "x2", "threshold": 2},
    ]
    page = tour.open(address(sample="greedy-trap", picks=picks, open="picks,regions,importance"))
    tour.press("tree.view")
    tour.press("tree.growth.open")
    tour.press("tree.growth.step")
    page.get_by_label(tour.word("regions.up"), exact=True).select_option(index=0)
    tour.app.unfold_all(".lab-aside")
    tour.shows("growth-and-picks")


def test_an_outline_drawn_from_a_node(tour):
    page = tour.open(address(sample="diabetes", max_depth=None))
    page.get_by_role("tree").press("ArrowDown")
    tour.press("inspector.draw_from")
    tour.shows("outline")


def test_a_model_file_and_a_second_table(tour, tmp_path):
    page = tour.open(address(sample="xor", max_depth=0, open="predict"))
    columns = {AREA: [30, 45, None, 90, 120], ZONE: list("가나가나가")}
    model = DecisionTreeClassifier().fit(columns, ["작음"] * 3 + ["큼"] * 2)
    model.save(tmp_path / "model.json")
    choose_file(
        tour, "results.saved.open", "model.json", (tmp_path / "model.json").read_text("utf-8")
    )
    choose_file(tour, "results.file.open", "new.csv", f"번호,{AREA},{ZONE}\n1,40,가\n2,,다\n")
    page.get_by_role("textbox", name=AREA).fill("열")
    tour.app.unfold_all(".predict-panel")
    tour.shows("one-leaf-and-files", english=["prediction"])
    tour.press("results.saved.close")


def test_an_error_over_the_last_tree_in_a_frame(tour):
    tour.open(address(sample="play-tennis"))
    tour.open(address(sample="play-tennis", min_samples_leaf=0, embed=1))
    tour.shows("embedded-error")


def test_a_long_fit_and_cancel(fresh_tour):
    tour = fresh_tour()
    page = tour.open(address(sample="penguins", open="scores"))
    depth = page.get_by_role("slider").first
    tour_a_cancelled_change(tour, "grow", lambda: depth.press("ArrowRight"))


@pytest.mark.parametrize("method", ["id3", "c45", "chaid"])
def test_a_method_with_its_working_and_its_solution(tour, method):
    lab = {"sample": "penguins", "method": method, "max_depth": 1}
    tour.open(address(**lab, open="node,methods"))
    tour.app.unfold_all(".lab")
    tour.shows(f"{method}-working", english=["confidence"])
    tour.open(address(**lab, view="solution"))
    tour.shows(f"{method}-solution")


def test_methods_side_by_side(tour):
    tour.open(address(sample="play-tennis", view="methods"))
    tour.shows("side-by-side")


def test_full_screen(tour):
    tour.open(address(sample="iris"))
    tour.press("tree.view")
    tour.press("tree.fill_screen")
    tour.shows("full-screen")
    tour.press("tree.leave_screen")


def test_print(tour):
    tour.open(address(sample="play-tennis", max_depth=None, open="scores,regions"))
    tour.page.emulate_media(media="print")
    tour.shows("print")
