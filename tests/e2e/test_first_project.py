"""From Home to a file of answers, by the five steps alone."""

import csv

from playwright.sync_api import expect

from tests.support.lab import csv_bytes

COLUMNS = ["PassengerId", "Survived", "Sex", "Age", "Embarked"]


def passengers(ids):
    """Women survive, and so do children. The port is noise, and is the last column."""
    people = [(n, ["male", "female"][n % 3 == 0], 5 + 10 * (n % 7)) for n in ids]
    return [
        [n, int(sex == "female" or age < 10), sex, age, "SCQ"[n // 2 % 3]] for n, sex, age in people
    ]


def upload(picker, name, names, rows):
    picker.set_input_files({"name": name, "mimeType": "text/csv", "buffer": csv_bytes(names, rows)})


def go_on(app, name):
    app.page.locator(".start-moves").get_by_role("button", name=name).click()
    app.settle()


def saved(page, name):
    with page.expect_download() as saving:
        page.get_by_role("button", name=name).click()
    return saving.value.path().read_bytes()


def test_a_kaggle_pair_ends_in_a_tree_on_all_rows_a_picture_and_a_submission(app):
    page, drawing = app.open("#/"), app.page.locator(".start .tree-drawing")
    page.get_by_role("link", name="Do a first project").click()
    upload(page.locator(".start-own input"), "train.csv", COLUMNS, passengers(range(1, 211)))
    expect(page.locator(".data-answer select")).to_have_value("Survived")
    page.get_by_label("0 means").fill("died")
    app.settle()
    page.go_back()
    go_on(app, "Go on with train.csv")
    expect(page.get_by_label("0 means")).to_have_value("died")
    go_on(app, "Grow a tree")
    page.get_by_label("Depth", exact=True).fill("1")
    expect(drawing).to_have_attribute("data-leaves", "2")
    go_on(app, "Choose a size")
    expect(drawing).to_have_attribute("data-leaves", "3")
    go_on(app, "Grow it again on all rows")
    expect(page.get_by_text("grown again on all 210 rows, and has 3 leaves")).to_be_visible()

    unseen = passengers(range(211, 232))
    without_target = [[row[0], *row[2:]] for row in [COLUMNS, *unseen]]
    picker = page.locator(".second-file input[type=file]")
    upload(picker, "test.csv", without_target[0], without_target[1:])
    header, *answers = csv.reader(saved(page, "Download 21").decode().splitlines())
    assert header == ["PassengerId", "Survived"]
    assert answers == [[str(row[0]), str(row[1])] for row in unseen]
    assert saved(page, "Save the picture").startswith(b"\x89PNG")

    app.open("#/learn")
    page.get_by_role("banner").get_by_role("link", name="First project").click()
    expect(page.get_by_role("button", name="Download 21")).to_be_visible()
    page.get_by_role("list", name="The five steps").get_by_role("button", name="Grow").click()
    expect(page.get_by_text("63 rows it has not seen")).to_be_visible()


def test_a_size_of_the_reader_s_own_is_the_one_that_is_grown_again(app):
    page = app.open("#/start?sample=penguins&step=size")
    page.get_by_role("slider").fill("1")
    expect(page.get_by_role("button", name="Back to the suggested")).to_be_visible()
    go_on(app, "Grow it again on all rows")
    expect(page.locator(".start .tree-drawing")).to_have_attribute("data-leaves", "2")
    page.go_back()
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuetext", "2 leaves")
