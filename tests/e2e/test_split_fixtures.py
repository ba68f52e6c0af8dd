"""The shared fixtures, as a reader sees them on the Split page."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.support.fixtures import HARD_CASES, WORKED

HARD = {case["about"]: case for case in HARD_CASES}


def typed(values):
    return ",".join("?" if value is None else str(value) for value in values)


def open_rows(app, case, **query):
    query["y" if case.get("task") == "regression" else "labels"] = typed(case["y"])
    query |= {key: typed(case[key]) for key in ("x", "weights") if key in case}
    return app.open(f"#/split?places=5&{urlencode(query)}")


def table_rows(page, name="Every cut"):
    rows = page.get_by_role("table", name=name).locator("tbody tr")
    return rows.evaluate_all("rows => rows.map(r => [...r.cells].map(c => c.innerText.trim()))")


def last_number(text):
    return float(text.split()[-1].replace("−", "-"))


def chosen_cut(page):
    return page.get_by_role("slider", name="The cut").get_attribute("aria-valuetext")


def five_places(values):
    return [f"{value:.5f}" for value in values]


def test_gini_cuts_after_row_2_and_entropy_after_row_1(app):
    main = app.open("#/split?places=5&labels=0,1,0,0,0,1,0").get_by_role("main")
    expect(main).to_contain_text("Gini 20/49 ≈ 0.40816")
    expect(main).to_contain_text("Entropy 0.86312 bits")
    expect(main).to_contain_text("Gini cuts after row 2 (x ≤ 2.5), and entropy cuts after row 1")
    expect(main).to_contain_text("different units")
    case, rows = WORKED["rank-reversal"], table_rows(app.page)
    for criterion, column in (("gini", 4), ("entropy", 6)):
        marked = [last_number(row[0]) for row in rows if "tied best" in row[column]]
        assert marked == [case["best"][criterion], case["tied_with"][criterion]]


@pytest.mark.parametrize("name", ["rank-reversal", "duplicates"])
def test_the_candidate_table(app, name):
    shown = table_rows(open_rows(app, WORKED[name]))
    for row, candidate in zip(shown, WORKED[name]["candidates"], strict=True):
        scores = [
            candidate[c][key] for c in ("gini", "entropy") for key in ("child_impurity", "gain")
        ]
        assert last_number(row[0]) == candidate["threshold"]
        assert [cell.split()[-1] for cell in row[3:]] == five_places(scores)


def test_impurities_from_counts(app):
    for case in WORKED["impurities"]:
        page = app.open(f"#/split?places=5&counts={typed(case['counts'])}")
        shown = page.locator(".impurities").locator("strong")
        error_rate = 1 - max(case["counts"]) / sum(case["counts"])
        expect(shown).to_have_text(five_places([case["gini"], case["entropy"], error_rate]))


@pytest.mark.parametrize("criterion", ["gini", "entropy"])
def test_each_step_of_a_split_from_counts(app, criterion):
    for case in WORKED["splits"]:
        counts = f"{typed(case['left'])}|{typed(case['right'])}"
        page = app.open(f"#/split?places=5&counts={counts}&criterion={criterion}")
        steps = page.locator(".worked .exact > *")
        expect(steps).to_contain_text(five_places(case[criterion].values()))


def test_six_points(app):
    case = WORKED["six-points"]
    page = open_rows(app, {**case, "task": "regression"}, open="arithmetic")
    remaining = [each["child_impurity"] for each in case["candidates"]]
    assert [row[4] for row in table_rows(page)] == five_places(remaining)
    assert last_number(chosen_cut(page)) == case["best"]
    means = page.locator(".working", has_text="Mean").locator("strong")
    expect(means).to_have_text(five_places([79 / 6, 16 / 3, 21]))
    expect(page.locator(".cut-sum")).to_contain_text(f"{case['variance']:.5f}")


def test_the_unweighted_trap(app):
    case = WORKED["unweighted-trap"]
    page = open_rows(app, {**case, "task": "regression"})
    expect(page.get_by_role("main")).to_contain_text(
        f"cuts where x ≤ {case['best']}. Adding the two variances without weights"
        f" would wrongly cut where x ≤ {case['best_if_unweighted']}"
    )


def test_play_tennis_pasted_from_a_spreadsheet(app):
    case = WORKED["play-tennis"]
    page = app.open("#/split?places=5")
    page.get_by_role("combobox", name="Try your own").select_option("table")
    page.get_by_label("Paste a small table").fill(
        "\n".join(map("\t".join, [case["columns"], *case["rows"]]))
    )
    app.settle()
    expect(page.locator(".many-way")).to_contain_text(f"Entropy {case['entropy']}")
    rows = table_rows(page, "Many-way splits")
    shown = {
        row[0]: {"gain": last_number(row[1]), "gain_ratio": last_number(row[3])} for row in rows
    }
    assert shown == case["many_way"]
    assert rows[0][4] == "outlook is one of rain, sunny"
    assert last_number(rows[0][5]) == case["best_binary"]["gain"]

    page.locator(".branches").get_by_role("button", name="sunny").click()
    expect(page.locator(".branches-root")).to_have_text("humidity")
    page.locator(".branches").get_by_role("button", name="high").click()
    expect(page.locator(".many-way")).to_contain_text("This node is pure")
    page.get_by_role("button", name="All rows").click()
    expect(page.locator(".branches-root")).to_have_text("outlook")


@pytest.mark.parametrize(
    "about", [name for name, case in HARD.items() if "threshold" in case["expect"]]
)
def test_a_hard_threshold(app, about):
    condition = chosen_cut(open_rows(app, HARD[about])).removesuffix(" or missing")
    assert last_number(condition) == HARD[about]["expect"]["threshold"]


@pytest.mark.parametrize(
    "about", [name for name, case in HARD.items() if "root_impurity" in case["expect"]]
)
def test_a_hard_impurity(app, about):
    shown = open_rows(app, HARD[about]).locator("p", has_text="Whole node").locator("strong")
    expect(shown).to_have_text(five_places([HARD[about]["expect"]["root_impurity"]]))


@pytest.mark.parametrize(
    ("about", "left"),
    [
        ("gaps join the side that they resemble", "x ≤ 2.5 or missing"),
        ('"is missing" can be the question', "x is not missing"),
        ("categories split as sets", "x = B"),
        ("a node of huge values does not blur its neighbour", "x ≤ 3.5"),
    ],
)
def test_a_hard_question(app, about, left):
    assert chosen_cut(open_rows(app, HARD[about])) == left


def test_a_gain_of_nothing_is_never_negative(app):
    page = open_rows(app, HARD["no alpha is negative"])
    expect(page.locator(".cut-sum mark")).to_have_text("0.00000")
    expect(page.get_by_role("main")).to_contain_text("No cut gains anything")


def test_a_tiny_gain_is_not_shown_as_nothing(app):
    page = open_rows(app, HARD["tiny targets still split"])
    expect(page.locator(".cut-sum mark")).to_have_text("4.00e-18")
