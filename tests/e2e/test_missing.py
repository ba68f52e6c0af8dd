"""The Missing page, as a learner sees it."""

import pytest
from playwright.sync_api import expect

from tests.support.app import NARROW
from tests.support.fixtures import HARD_CASES, WORKED
from tests.support.lab import choose_file, controls_at_first, csv_bytes

PENGUINS = "#/missing?sample=penguins"
CASES_WITH_GAPS = [
    case for case in HARD_CASES if any(x is None for x, _ in case["expect"].get("predict", []))
]


def lane(page, policy):
    return page.locator(f'.lane[data-policy="{policy}"]')


def cell(page, name):
    return page.locator(".cell").filter(has=page.get_by_text(name, exact=True))


def test_it_opens_on_three_policies_and_one_gap_that_the_keyboard_can_restore(app):
    app.page.set_viewport_size({"width": 1366, "height": 768})
    page = app.open(PENGUINS)
    assert len(controls_at_first(page)) <= 12
    expect(lane(page, "learned").locator(".lane-score")).to_be_in_viewport()
    expect(page.locator(".lane h2")).to_have_text(["Learned", "Impute", "Surrogate"])
    expect(page.locator(".journeys-verdict")).to_contain_text("different answers")
    expect(page.locator(".cell.gap")).to_contain_text("flipper length (mm)")
    expect(lane(page, "learned")).to_contain_text("Gain with those rows sent")
    cell(page, "bill depth (mm)").press("ArrowRight")
    page.keyboard.press("Space")
    expect(page.locator(".journeys-verdict")).to_contain_text("This row has no missing value")
    expect(page.locator(".lane-reason")).to_have_count(0)
    page.go_back()
    expect(page.locator(".lane-step:first-child .lane-reason")).to_have_count(3)
    page.locator(".journeys summary").click()
    page.get_by_role("button", name="Abstain", exact=True).click()
    expect(lane(page, "abstain")).to_contain_text("stops here")


def test_a_shared_row_is_followed_down_a_many_way_tree(app):
    page = app.open("#/missing?sample=play-tennis&method=id3&row=1&blank=outlook")
    expect(page.locator(".lane h2")).to_have_text(["Own branch", "Fractional"])
    # Of 14 days, 5 are sunny, 4 overcast and 5 rainy. This day is played unless it is sunny.
    shared = lane(page, "fractional")
    expect(shared.locator(".lane-sides td:last-child")).to_have_text(["28.6%", "35.7%", "35.7%"])
    expect(shared.locator(".lane-blend")).to_contain_text("= 64.3%")


def test_the_surrogate_example(app):
    worked = WORKED["surrogate"]
    primary, surrogate = worked["primary"], worked["surrogate"]
    page = app.open("#/missing?sample=surrogate&max_depth=1&row=11")
    shown = lane(page, "surrogate")
    for text in (
        f"x ≤ {primary['threshold']}?",
        f"the 10 rows that can answer it: their weight × gain = {primary['improvement']}.",
        f"z > {surrogate['threshold']}",
        f"agree on {surrogate['agreement']:.1%} of the rows.",
        f"the heavier side scores 0, that is {surrogate['adjusted']}.",
        "sent right",
        f"from {worked['child_rows'][1]} training rows",
    ):
        expect(shown).to_contain_text(text)
    page.locator(".journeys summary").click()
    page.get_by_role("button", name="Next row", exact=True).click()
    for text in ("sent left", "heavier side", f"from {worked['child_rows'][0]} training rows"):
        expect(shown).to_contain_text(text)
    expect(shown.locator(".lane-sides tr")).to_have_text(["Left6", "Right4"])


@pytest.mark.parametrize("case", CASES_WITH_GAPS, ids=lambda case: case["about"])
def test_the_hard_cases_with_gaps(app, case):
    weights = case.get("weights", [1] * len(case["y"]))
    rows = [[x, w, "train", y] for x, w, y in zip(case["x"], weights, case["y"], strict=True)]
    rows += [[x, 1, "test", 0] for x, _ in case["expect"]["predict"]]
    page = app.open(f"{PENGUINS}&max_depth=none")
    choose_file(app, csv_bytes(["x", "w", "part", "y"], rows), "case.csv")
    address = page.url[page.url.index("#") :] + '&plan={"roles":{"w":"weight","x":"feature"}}'
    for row, (_, expected) in enumerate(case["expect"]["predict"], len(case["y"]) + 1):
        app.open(f"{address}&row={row}&blank=")
        expect(lane(page, "learned").locator(".lane-prediction")).to_have_text(str(expected))
        expect(lane(page, "learned").locator(".tree-drawing")).to_have_attribute("data-leaves", "2")
    question = lane(page, "learned").locator(".lane-question")
    if "is missing" in case["about"]:
        expect(question).to_contain_text("missing")
    elif "threshold" in case["expect"]:
        expect(question).to_have_text(f"x ≤ {case['expect']['threshold']}?")


def test_drift_says_why_its_shares_differ_from_the_sliders(app):
    rows = [[x, part, "ab"[x >= 40]] for x in range(100) for part in ("train", "test")]
    rows[1][0] = None
    page = app.open(f"{PENGUINS}&open=drift")
    choose_file(app, csv_bytes(["x", "part", "y"], rows), "one-gap.csv")
    expect(page.get_by_text("differ from the sliders")).to_contain_text("the 100 held-out rows")
    expect(page.get_by_text("As gaps go from 2% to")).to_be_visible()


def test_a_leak_and_drift_on_a_table_whose_answers_are_known(app):
    rows = [[x, part, "ab"[x >= 40]] for x in range(100) for part in ("train", "test")]
    page = app.open(f"{PENGUINS}&row=300&open=punch,drift")
    choose_file(app, csv_bytes(["x", "part", "y"], rows), "step.csv")
    assert "row=" not in page.url
    page.get_by_label("By the label").check()
    expect(page.get_by_text("This is a leak")).to_contain_text("looks like 100.0%")
    expect(page.get_by_text("This is a leak")).to_contain_text("blanked the cell: 40.0%")
    page.get_by_label("Policy", exact=True).select_option("abstain")
    expect(page.get_by_text("As gaps go from 1% to 20%")).to_be_visible()
    expect(page.get_by_text("differ from the sliders")).to_have_count(0)
    expect(page.get_by_text("Rows that now abstain: 20.")).to_be_visible()
    page.get_by_label("Blanked in service").fill("50")
    expect(page.get_by_text("occupancy shifts by 49.0%")).to_be_visible()
    page.get_by_label("Blanked in training").fill("50")
    expect(page.get_by_text("so nothing drifts")).to_be_visible()


def test_the_record_and_its_check(app):
    page = app.open("#/missing?sample=surrogate&open=record")
    page.get_by_label("The model’s policy").select_option("impute")
    record = page.get_by_role("table", name="The file’s record of its 12 training rows")
    expect(record.get_by_role("row").nth(1).get_by_role("cell")).to_have_text(
        ["x", "2", "16.7%", "Impute", "5.5"]
    )
    page.get_by_role("button", name="Save, load and predict", exact=True).click()
    expect(page.get_by_text("12 of 12 rows")).to_have_count(2)
    page.get_by_label("The model’s policy").select_option("error")
    expect(page.get_by_role("alert")).to_contain_text("Row 9, column z is missing")
    expect(page.get_by_text("12 of 12 rows")).to_have_count(0)


def test_names_stay_text_and_may_hold_commas(app):
    name = "<b>a, 100%2c</b>"
    page = app.open(PENGUINS)
    choose_file(app, csv_bytes([name, "b", "y"], [[x, x % 2, x > 6] for x in (3, 9, 4, 8, 5, 7)]))
    cell(page, "b").click()
    expect(page.locator(".cell.gap .cell-name")).to_have_text([name, "b"])


def test_on_a_phone_the_row_and_its_answers_are_on_the_first_screen(app):
    app.page.set_viewport_size(NARROW)
    page = app.open(PENGUINS)
    expect(page.locator(".cells")).to_be_in_viewport(ratio=1)
    cell(page, "island").click()
    expect(page.locator(".journeys-answers")).to_be_in_viewport()
