"""The Prune page."""

from tests.support.awkward import awkward_columns
from tests.support.tree_page import address, open_columns, tour_a_cancelled_change

EVERY_PART = "folds,test,by_leaves,alpha,links,table,sizes,typed"


def test_opening(tour):
    tour.open(address("prune", sample="penguins"))
    tour.shows("opening")
    tour.press("prune.choose")
    tour.shows("chosen")


def test_classes_with_every_fold_open(tour):
    tour.open(
        address("prune", sample="breast-cancer", ccp_alpha=0.005, cv="stratified", open=EVERY_PART)
    )
    tour.press("prune.view.costs", "radio")
    tour.app.unfold_all(".lab-aside")
    tour.shows("classes")


def test_numbers_with_a_test_that_was_used_twice(tour):
    typed = {"leaves": "64 18 5", "errors": "0.25 0.18 0.18"}
    lab = {"sample": "diabetes", "plan": {"test_share": 0.2}, "cv": "time"}
    page = tour.open(address("prune", **lab, **typed, open="folds,alpha,sizes,test,typed"))
    tour.press("prune.sizes.min_samples_leaf.by", "radio")
    for choice in ("prune.go_best", "prune.go_one_se"):
        tour.press(choice)
        page.locator(".sealed-test .primary").click()
        tour.app.settle()
    tour.press("prune.show_cut", "switch")
    tour.shows("numbers")


def test_pruning_by_errors(tour):
    tour.open(address("prune", sample="passengers", open="ways"))
    tour.press("prune.ways.next_cut")
    tour.shows("reduced-error")
    tour.open(address("prune", sample="passengers", open="ways", way="error_based", decided=40))
    tour.app.unfold_all(".lab-aside")
    tour.shows("error-based")


def test_many_classes_and_long_names(tour):
    open_columns(tour.app, awkward_columns())
    plan = {"roles": {"준공일": "group"}, "test_share": 0.1}
    tour.open(address("prune", plan=plan, ccp_alpha=0.02, open="folds,links,test"))
    tour.shows("long-names")


def test_folds_that_cannot_be_made_and_candidates_that_cannot_be_read(tour):
    lab = {"sample": "six-points", "ccp_alpha": 100, "folds": 9}
    tour.open(address("prune", **lab, leaves="1 2 셋", risks="9 4 2", open=EVERY_PART))
    tour.app.unfold_all(".lab-aside")
    tour.shows("errors")


def test_a_long_validation_and_cancel(fresh_tour):
    tour = fresh_tour()
    page = tour.open(address("prune", sample="penguins", open="folds"))
    folds = page.get_by_label(tour.word("prune.folds.count_label"))
    tour_a_cancelled_change(tour, "folds", lambda: folds.fill("8"))


def test_print(tour):
    tour.open(address("prune", sample="iris", cv="holdout", open="folds,links,table"))
    tour.page.emulate_media(media="print")
    tour.shows("print")
