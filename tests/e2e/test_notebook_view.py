"""`show`'s view, as a browser draws it from a file with no network."""

from xml.etree import ElementTree

import numpy as np
import pytest
from playwright.sync_api import expect

from namulab import DecisionTreeClassifier, DecisionTreeRegressor, cli, show

NAME = "</script><b>키</b>"
X, Y = {NAME: [1, 2, 3, 4], "z": [5, 6, 5, 6]}, ["작음", "작음", "작음", "<i>큼</i>"]


@pytest.fixture
def open_file(browser, site):
    context = browser.new_context(offline=True)
    problems = []

    def open_at(path):
        page = context.new_page()
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda message: problems.append(message.text))
        page.goto(path.as_uri())
        return page

    yield open_at
    context.close()
    assert problems == []


def test_two_trees_on_one_page_are_explained_folded_and_saved(open_file, tmp_path):
    model = DecisionTreeClassifier().fit(X, Y)
    views = [show(model, X, Y, row={NAME: [9], "z": [5]}), show(model, language="ko")]
    outputs = [view._repr_html_() for view in views]
    assert max(map(len, outputs)) < 400_000
    path = tmp_path / "notebook.html"
    path.write_text("<meta charset=utf-8>" + "".join(outputs), "utf-8")
    page = open_file(path)
    first, second = (page.locator("iframe").nth(at).content_frame for at in (0, 1))

    expect(first.locator("[data-lit]").last).to_contain_text("<i>큼</i>")
    expect(page.locator("pre").first).to_be_hidden()
    first.locator('[data-path=""]').click()
    expect(first.get_by_role("heading")).to_have_text(f"{NAME} ≤ 3.5?")
    first.get_by_text("Other questions").first.click()
    # By hand: 3/8 all gained; and 3/8 less half of 1/2.
    expect(first.locator("tbody tr")).to_contain_text(["0.375", "0.125"])
    first.get_by_role("button", name="Save this picture").click()
    with page.expect_download() as download:
        first.get_by_role("button", name="SVG").click()
    assert "작음" in "".join(ElementTree.parse(download.value.path()).getroot().itertext())
    first.get_by_role("tree").press("Enter")
    expect(first.get_by_role("treeitem")).to_have_count(1)

    second.locator('[data-path=""]').click()
    second.locator("summary").first.click()
    expect(second.locator(".worked")).to_contain_text("0.375")
    expect(second.locator("math").first).to_be_visible()


def test_without_scripts_the_rules_are_read_instead(browser, site, tmp_path):
    show(DecisionTreeClassifier().fit(X, Y)).save(tmp_path / "tree.html")
    context = browser.new_context(java_script_enabled=False)
    page = context.new_page()
    page.goto((tmp_path / "tree.html").as_uri())
    assert f"If {NAME} > 3.5, then y = <i>큼</i>" in page.locator("pre").inner_text()
    context.close()


def test_the_command_writes_a_huge_tree_that_opens_folded(open_file, tmp_path):
    x = np.arange(3000) + 0.5
    DecisionTreeRegressor().fit({"x": x}, x * 2).save(tmp_path / "model.json")
    (tmp_path / "rows.csv").write_text("x,y\n" + "".join(f"{at},{at * 2}\n" for at in x))
    files = [str(tmp_path / name) for name in ("model.json", "rows.csv", "tree.html")]
    assert cli.main(["show", *files[:2], "--out", files[2]]) == 0
    assert (tmp_path / "tree.html").stat().st_size < 400_000
    frame = open_file(tmp_path / "tree.html").locator("iframe").content_frame
    expect(frame.locator(".tree-drawing")).to_have_attribute("data-leaves", "3000")
