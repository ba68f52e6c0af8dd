"""A model saved in the browser predicts identically from the command line, and the reverse."""

import csv
import io

import pytest
from playwright.sync_api import expect

from namulab.cli import main
from namulab.tree import POLICIES
from tests.support.lab import choose_file, csv_bytes, messy_rows
from tests.support.tree_page import panel


def downloaded(page, button):
    with page.expect_download() as saving:
        page.get_by_role("button", name=button).click()
    return saving.value.path()


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text)))


@pytest.mark.parametrize("policy", POLICIES)
def test_a_model_crosses_both_ways(app, policy, tmp_path, capsys):
    # Means show any difference in routing or in the last digit; classes are checked by share.
    has_classes, has_gaps = policy in ("impute", "abstain"), policy != "error"
    training = csv_bytes(*messy_rows(5, classes=has_classes, count=120, gaps=0.2 * has_gaps))
    names, rows = messy_rows(6, count=60, gaps=0.3 * has_gaps)
    if has_gaps:
        rows[0][:3], rows[1][2] = [None] * 3, "a new level"
    table, new_rows, model = (tmp_path / name for name in ("t.csv", "new.csv", "model.json"))
    table.write_bytes(training)
    new_rows.write_bytes(csv_bytes(names, rows))

    def from_command_line(path):
        capsys.readouterr()
        flags = ["--name", "y", *["--probabilities"] * has_classes]
        assert main(["predict", str(path), str(new_rows), *flags]) == 0
        return rows_of(capsys.readouterr().out)

    def from_page():
        app.settle()
        return rows_of(downloaded(page, "Download 60 predictions").read_text("utf-8-sig"))

    page = app.open(f"#/missing?sample=xor&max_depth=5&missing={policy}&open=record")
    choose_file(app, training)
    page.get_by_role("button", name="Save, load and predict", exact=True).click()
    saved_in_browser = downloaded(page, "Download the model file")

    page.get_by_role("navigation").get_by_role("link", name="Tree", exact=True).click()
    panel(app, "Predict")
    page.locator(".second-file input[type=file]").set_input_files(new_rows)
    page.get_by_label("ID column to carry along").select_option("")
    if has_classes:
        page.get_by_label("Add probabilities").check()
    in_browser = from_page()
    assert from_command_line(saved_in_browser) == in_browser
    assert len({row["y"] for row in in_browser}) > 2

    # Another depth, so that the page's own tree could not pass for the file's.
    fit = ["fit", str(table), "--target", "y", "--missing", policy, "--max-depth", "3"]
    assert main([*fit, "--out", str(model)]) == 0
    page.locator(".predict-panel input[accept='.json']").set_input_files(model)
    expect(page.get_by_text("Predicting with the model file")).to_be_visible()
    assert from_page() == from_command_line(model) != in_browser
