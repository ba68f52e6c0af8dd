"""The Tree page's Scores, Predict and Export panels."""

import csv
import io
import json
import os
import re
import runpy
import subprocess
import sys
import zipfile
from pathlib import Path

import pandas as pd
import pytest
from playwright.sync_api import expect

from namulab import DecisionTreeClassifier, cli, load
from namulab.data import samples
from namulab.tree import POLICIES
from tests.support import tree_page
from tests.support.fixtures import WORKED
from tests.support.tree_page import open_columns

SAMPLE_FOLDER = Path(samples.__file__).parent
SIX_POINTS = "#/tree?sample=six-points&max_depth=1"
TENNIS = "#/tree?sample=play-tennis&max_depth=1"


def unfold(app, route, name):
    page = app.open(route)
    tree_page.panel(app, name)
    return page.locator(f".{name.lower()}-panel")


def table_of(panel, name):
    rows = panel.get_by_role("table", name=name).locator("tbody tr")
    return [[cell.strip() for cell in row.locator("td").all_inner_texts()] for row in rows.all()]


def choose_file(app, button, name, content):
    with app.page.expect_file_chooser() as chooser:
        app.page.get_by_role("button", name=button).click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content.encode()})
    app.settle()


def downloaded(app, panel, folder, tab=None):
    if tab:
        panel.get_by_role("tab", name=tab, exact=True).click()
        app.settle()
    with app.page.expect_download() as download:
        panel.get_by_role("button", name="Download").click()
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path


def rows_of(path):
    return list(csv.DictReader(io.StringIO(path.read_text("utf-8-sig"))))


def test_scores_stand_beside_their_baselines(app):
    panel = unfold(app, SIX_POINTS, "Scores")
    # Against leaf means of 16/3 and 21, and against the overall mean of 79/6.
    assert table_of(panel, "Scores beside") == [
        ["MAE", "0.5556", "7.833"],
        ["MSE", "0.4444", "61.81"],
        ["RMSE", "0.6667", "7.862"],
        ["R²", "0.993", "0.000"],
    ]


def test_held_out_accuracy_and_the_confusion_matrix(app):
    case = WORKED["breast-cancer"]["by_depth"][1]
    panel = unfold(app, "#/tree?sample=breast-cancer&max_depth=2", "Scores")
    _, training, _, held_out, _ = table_of(panel, "Scores beside")[0]
    assert (training, held_out) == (f"{case['train']:.1%}", f"{case['our_test']:.1%}")
    (a, b), (c, d) = (map(int, row[1:]) for row in table_of(panel, "Confusion matrix"))
    assert (a + b + c + d, round((a + d) / 171, 3)) == (171, case["our_test"])


def test_the_decision_threshold_moves_along_the_roc_curve_and_outlasts_a_reload(app):
    columns = {"x": [1.5] * 4 + [2.5] * 4, "y": ["well"] * 3 + ["sick"] * 3 + ["well"] * 2}
    page = open_columns(app, columns, open="roc")
    panel = page.locator(".roc-panel")
    # The leaves hold 1 of 4 and 2 of 4 sick rows: of 15 pairs, 6 are ranked rightly and 7 tie.
    expect(panel).to_contain_text("for “sick” is 0.633, on the 8 training rows")
    assert table_of(panel, "Confusion matrix") == [["sick", "2", "1"], ["(any other)", "2", "3"]]
    panel.get_by_label("Decision threshold").fill("25")
    expect(page).to_have_url(re.compile("threshold=0.25"))
    app.reload()
    assert table_of(panel, "Confusion matrix") == [["sick", "3", "0"], ["(any other)", "5", "0"]]
    app.check_accessibility()


def test_encodings_are_compared_and_chosen(app):
    panel = unfold(app, TENNIS, "Scores")
    panel.get_by_text("Categories as sets").click()
    app.settle()
    # The four columns have 3 + 3 + 2 + 2 values.
    assert [row[2] for row in table_of(panel, "Categories as sets")] == ["4", "10", "4"]
    panel.get_by_role("button", name="One-hot").click()
    expect(app.page.locator(".tree-drawing").first).to_contain_text("outlook=overcast")


def test_a_typed_row_lights_its_path_and_survives_a_slip(app):
    panel = unfold(app, SIX_POINTS, "Predict")
    cell, answer = panel.get_by_label("x", exact=True), panel.locator("mark")
    lit = app.page.locator(".tree-node[data-lit]")
    for x, expected in WORKED["six-points"]["depth_1_predictions"]:
        cell.fill(str(x))
        expect(answer).to_have_text(f"{expected:.4g}")
        expect(lit.last).to_have_attribute("data-path", "L" if x <= 3.5 else "R")
    cell.fill("ten")
    expect(panel.get_by_role("alert")).to_contain_text("Type a number")
    expect(answer).to_have_text("21")
    expect(lit).to_have_count(0)
    cell.fill("")
    expect(panel.locator(".row-steps")).to_contain_text("x is missing. It goes with the most rows")


def test_a_new_category_is_routed_as_missing(app):
    panel = unfold(app, TENNIS + "&missing=abstain", "Predict")
    panel.get_by_label("outlook").select_option(label="(a new category)")
    expect(panel.locator(".row-steps")).to_contain_text("new to this node. The tree abstains")
    expect(panel.locator(".class-shares")).to_contain_text("yes64.3%")


def test_a_second_file_keeps_its_ids(app, tmp_path):
    panel = unfold(app, SIX_POINTS, "Predict")
    choose_file(app, "Open a table to predict", "wrong.csv", "id,z\n1,2\n2,3\n")
    expect(panel.get_by_role("alert")).to_contain_text("lacks the column “x”")
    choose_file(app, "Open a table to predict", "new.csv", "x;id\n3,6;007\n9;=A1\n4;<b>b</b>\n")
    assert [row[1] for row in table_of(panel, "All 3 rows")] == ["007", "=A1", "<b>b</b>"]
    saved = downloaded(app, panel, tmp_path)
    assert saved.name == "new-predictions.csv"
    assert saved.read_text() == "id,y\n007,21\n'=A1,21\n<b>b</b>,21\n"
    panel.get_by_role("button", name="Close", exact=True).click()
    expect(panel.get_by_role("table")).to_have_count(0)


def test_a_refusal_is_gone_when_the_reader_returns(app):
    panel = unfold(app, SIX_POINTS, "Predict")
    choose_file(app, "Open a table to predict", "empty.csv", "")
    choose_file(app, "Open a model file", "bad.json", "x,y\n1,2\n")
    expect(panel.get_by_role("alert")).to_have_count(2)
    tree_page.panel(app, "Export")
    tree_page.panel(app, "Predict")
    expect(panel.get_by_label("x", exact=True)).to_be_visible()
    expect(panel.get_by_role("alert")).to_have_count(0)


def test_a_model_file_opens_and_a_bad_one_loses_nothing(app, tmp_path):
    panel = unfold(app, SIX_POINTS, "Predict")
    model = DecisionTreeClassifier(missing="impute").fit({"키": [1, 2, None, 9]}, list("aaab"))
    model.save(tmp_path / "m.json")
    text = (tmp_path / "m.json").read_text("utf-8")
    choose_file(app, "Open a model file", "good.json", text)
    panel.get_by_label("키", exact=True).fill("8")
    expect(panel.locator("mark")).to_have_text("b")
    panel.get_by_text("Its columns and their gaps").click()
    app.settle()
    name, gaps, rate, _, fill = panel.locator(".saved-model td").all_inner_texts()
    assert (name, gaps, rate, fill) == ("키", "1", "25.0%", "2")

    for content, cause in [
        (text[:300], "damaged"),
        (text.replace('"n_children":[2', '"n_children":[3'), "“tree” part"),
        (json.dumps(json.loads(text) | {"version": 99}), "newer Namu Lab"),
        ("x,y\n1,2\n", "not a Namu Lab model"),
        ("[" * 100_000, "not a Namu Lab model"),
    ]:
        choose_file(app, "Open a model file", "bad.json", content)
        expect(panel.get_by_role("alert")).to_contain_text(cause)
        expect(panel.locator(".predict-source")).to_contain_text("good.json")
        expect(panel.get_by_label("키", exact=True)).to_have_value("8")
    app.check_accessibility()
    app.page.get_by_role("button", name="Close it").click()
    expect(panel.get_by_label("x", exact=True)).to_be_visible()


def test_a_model_file_becomes_the_tree_in_hand_and_its_own_table_explains_it(app, tmp_path):
    columns = {"키": [1.5, 2.5, 3.5, 4.5], "z": [5.5, 6.5] * 2, "y": list("aaab")}
    features = {name: columns[name] for name in ("키", "z")}
    DecisionTreeClassifier().fit(features, columns["y"]).save(tmp_path / "m.json")
    unfold(app, SIX_POINTS, "Predict")
    choose_file(app, "Open a model file", "m.json", (tmp_path / "m.json").read_text("utf-8"))
    page = app.page
    expect(page.locator(".tree-drawing")).to_have_count(1)
    expect(tree_page.node(page, "")).to_contain_text("키")
    expect(page.locator(".tree-head")).to_contain_text("Open the table that it was trained on")
    expect(page.get_by_label("Depth", exact=True)).to_have_count(0)
    open_columns(app, columns, open="node")
    expect(page.locator(".tree-result")).to_contain_text("right on 100.0%")
    rivals = tree_page.unfold(app, "Other questions").locator("tbody tr")
    expect(rivals).to_contain_text(["키 ≤ 4", "0.125"])
    app.check_accessibility()
    page.get_by_role("button", name="Close it").click()
    expect(page.get_by_label("Depth", exact=True)).to_be_visible()


def test_a_long_download_moves_the_progress_bar(app):
    # Its rules come in several pieces.
    open_columns(
        app,
        {"x": [row / 2 for row in range(9000)], "y": [row**3 % 997 for row in range(9000)]},
        max_depth="none",
    )
    panel = tree_page.panel(app, "Export")
    # Slowed replies stand in for a tree large enough to keep the bar up.
    app.page.evaluate("""() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (...given) {
        setTimeout(() => post.apply(this, given), 900);
      };
      window.hurry = () => { Worker.prototype.postMessage = post };
    }""")
    try:
        with app.page.expect_download():
            panel.get_by_role("button", name="Download", exact=True).click()
            bar = app.page.get_by_role("progressbar", name="Saving the file")
            assert 0 < float(bar.get_attribute("value")) < 1
    finally:
        app.page.evaluate("hurry()")
    expect(app.page.get_by_role("progressbar")).to_have_count(0)


def output_of(script):
    command, hidden = [sys.executable, script.name], os.environ | {"MPLBACKEND": "agg"}
    return subprocess.check_output(command, cwd=script.parent, env=hidden, text=True)


def test_rules_and_code_download_and_run(app, tmp_path):
    panel = unfold(app, SIX_POINTS, "Export")
    rules = downloaded(app, panel, tmp_path).read_text("utf-8")
    assert "2. If x > 3.5, then y = 21 (3 rows)" in rules
    assert rules == load(downloaded(app, panel, tmp_path, "Model")).export_rules()
    predict = runpy.run_path(downloaded(app, panel, tmp_path, "Python"))["predict"]
    for x, expected in WORKED["six-points"]["depth_1_predictions"]:
        assert predict({"x": x}) == pytest.approx(expected)
    with zipfile.ZipFile(downloaded(app, panel, tmp_path, "scikit-learn")) as archive:
        archive.extractall(tmp_path)
    assert "2 leaves, depth 1" in output_of(tmp_path / "tree_sklearn.py")
    app.check_accessibility()


@pytest.mark.parametrize("policy", POLICIES)
def test_a_model_moves_between_the_browser_and_the_command_line(app, policy, tmp_path, capsys):
    sample = "iris" if policy == "error" else "penguins"
    table = str(SAMPLE_FOLDER / f"{sample}.csv")

    def command_line(model):
        capsys.readouterr()
        assert cli.main(["predict", str(model), table]) == 0
        return [row["prediction"] for row in csv.DictReader(io.StringIO(capsys.readouterr().out))]

    export = unfold(app, f"#/tree?sample={sample}&max_depth=4&missing={policy}", "Export")
    in_browser = rows_of(downloaded(app, export, tmp_path, "Predictions"))
    saved = downloaded(app, export, tmp_path, "Model")
    assert command_line(saved) == [row["prediction"] for row in in_browser]

    fitted = tmp_path / "fitted.json"
    cli.main(["fit", table, "--target", "species", "--missing", policy, "--out", str(fitted)])
    tree_page.panel(app, "Predict")
    choose_file(app, "Open a model file", "fitted.json", fitted.read_text("utf-8"))
    choose_file(app, "Open a table to predict", "rows.csv", Path(table).read_text("utf-8"))
    in_browser = rows_of(downloaded(app, app.page.locator(".predict-panel"), tmp_path))
    assert command_line(fitted) == [row["species"] for row in in_browser]


def test_the_script_and_the_notebook_read_the_reader_s_own_file(app, tmp_path):
    content = "x,y\n" + "".join(f"{x / 2},{'low' if x < 30 else 'high'}\n" for x in range(100))
    open_columns(app, pd.read_csv(io.StringIO(content)).to_dict("list"))
    panel = tree_page.panel(app, "Export")
    script = downloaded(app, panel, tmp_path, "scikit-learn")
    (name,) = re.findall(r"read_csv\('(.*?)'", script.read_text())
    (tmp_path / name).write_text(content)
    assert "train accuracy: 1.0" in output_of(script)
    with app.page.expect_download() as saved:
        panel.get_by_role("button", name="As a notebook").click()
    cells = json.loads(saved.value.path().read_bytes())["cells"]
    assert all(
        cell["source"] in script.read_text() for cell in cells if cell["cell_type"] == "code"
    )


def test_a_stray_word_in_a_second_file_can_be_corrected(app):
    panel = unfold(app, SIX_POINTS, "Predict")
    choose_file(app, "Open a table to predict", "new.csv", "x\n1\nfive\n6\n")
    expect(panel.get_by_role("alert")).to_contain_text("“five”")
    panel.locator(".data-strays input").fill("5")
    panel.locator(".data-strays input").press("Enter")
    app.settle()
    assert [row[1] for row in table_of(panel, "All 3 rows")][1:] == ["21", "21"]
