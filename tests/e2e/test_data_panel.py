"""Bringing a table to the Tree page."""

import itertools
import re

import pytest
from playwright.sync_api import expect

from namulab.data import SAMPLES
from tests.support.lab import accept_target, choose_file, open_advanced, stall
from tests.support.tables import EXPECTED_TABLES, TABLES, workbook

PICKS = itertools.count()
START = "#/tree?sample=iris"


@pytest.fixture
def page(app):
    page = app.open(START)
    yield page
    page.keyboard.press("Escape")
    for close in page.locator(".data-refusal").get_by_role("button", name="Close").all():
        close.click()


def pick(app, name, content=None):
    """Each under a name of its own, since a file that is opened again resumes."""
    content = (TABLES / name).read_bytes() if content is None else content
    choose_file(app, content, f"{next(PICKS)} {name}")


def review(app, view):
    app.page.get_by_role("button", name="See the table").click()
    app.page.get_by_role("tab", name=view, exact=True).click()
    app.settle()
    return app.page.get_by_role("dialog")


def shown_columns(dialog):
    rows = dialog.locator("tr").evaluate_all(
        "(rows) => rows.map((row) => [...row.cells].slice(2).map((cell) => cell.textContent))"
    )
    return {name: list(cells) for name, *cells in zip(*rows, strict=True)}


def target(page):
    return page.get_by_label("Target to predict")


def picture(page):
    return page.locator(".lab-picture")


@pytest.mark.parametrize("name", [n for n, e in EXPECTED_TABLES.items() if "columns" in e])
def test_each_fixture_reads_as_expected_through_the_picker(app, page, name):
    expected = EXPECTED_TABLES[name]["columns"]
    pick(app, name)
    expect(target(page)).to_have_value(list(expected)[-1])
    dialog = review(app, "Rows")
    expect(dialog).to_contain_text("were merged" if name == "typed-labels.csv" else "")
    shown = shown_columns(dialog)
    shown.pop("V1", None)
    assert shown == {
        column: ["missing" if cell is None else str(cell) for cell in cells]
        for column, cells in expected.items()
    }


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ((TABLES / "extra-cell.csv").read_bytes(), "Line 4 has 3 cells"),
        (b"", "is empty"),
        (b"x,y\n", "header but no rows"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "binary"),
        (b"x,y\n1,a\n2,a\n", "only one class"),
        ((b"a," * 2000 + b"b\n") * 2, "limit is 2000"),
        (b"x,y\n" + b"1,a\n" * 1_000_001, "1,000,000 rows"),
    ],
    ids=["extra cell", "empty", "header only", "binary", "one class", "wide", "long"],
)
def test_a_refused_file_names_its_cause_and_leaves_the_work_in_hand(app, page, content, cause):
    pick(app, "bad.csv", content)
    expect(page.locator(".data-refusal")).to_contain_text(cause)
    expect(target(page)).to_have_value("species")
    expect(picture(page)).to_contain_text("petal length")


def test_a_file_over_the_size_limit_is_refused(app, page, tmp_path):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(101 * 2**20)
    page.locator(".data-panel input[type=file]").set_input_files(tmp_path / "huge.csv")
    expect(page.locator(".data-refusal")).to_contain_text("100 MB")


@pytest.mark.parametrize(
    ("choice", "cell"), [("Correct it", "170"), ("Read it as missing", "missing")]
)
def test_a_stray_cell_is_named_and_the_user_chooses(app, page, choice, cell):
    pick(app, "stray-word.csv")
    expect(page.locator(".data-refusal")).to_contain_text(
        "“height” holds numbers, but line 5 has “17O”"
    )
    page.get_by_role("button", name="Look into the file").click()
    expect(page.get_by_role("dialog").get_by_text("holds numbers")).to_have_count(1)
    page.keyboard.press("Escape")
    page.locator(".data-refusal").get_by_label("“17O” should be").fill("170")
    page.locator(".data-refusal").get_by_role("button", name=choice).click()
    accept_target(app)
    expect(target(page)).to_have_value("kind")
    assert shown_columns(review(app, "Rows"))["height"][3] == cell


def test_a_refused_file_can_be_mended_in_review(app, page):
    pick(app, "term.csv", b"x,kind,term\n1,a,fall\n2,b,fall\n")
    expect(page.locator(".data-refusal")).to_contain_text("term.csv")
    page.get_by_role("button", name="Look into the file").click()
    expect(page.get_by_role("dialog")).to_contain_text("only one class")
    expect(page.get_by_role("button", name="Use this table")).to_be_disabled()
    page.get_by_label("Column to predict").select_option("kind")
    page.get_by_role("button", name="Use this table").click()
    expect(target(page)).to_have_value("kind")
    expect(page.locator(".data-refusal")).to_have_count(0)


@pytest.mark.parametrize("between", [b"", b"x,y\n1,a\n2,b\n"], ids=["at once", "after a good one"])
def test_the_review_of_one_file_does_not_carry_over_to_the_next(app, page, between):
    pick(app, "ragged.csv", b"x,y\n1,a\n2,b\n3,c,d,e\n4,a\n")
    page.get_by_role("button", name="Look into the file").click()
    expect(page.get_by_role("tab", name="How it was read")).to_be_visible()
    if between:
        pick(app, "good.csv", between)
        expect(target(page)).to_have_value("y")
    pick(app, "term.csv", b"x,kind,term\n1,a,fall\n2,b,fall\n")
    expect(page.locator(".data-refusal")).to_contain_text("term.csv")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.get_by_role("button", name="Look into the file").click()
    expect(page.get_by_label("Column to predict")).to_have_value("term")


def test_a_guess_is_shown_and_can_be_changed(app, page):
    choose_file(app, b"day,y\n01/02/2024,a\n03/04/2024,b\n", accept=False)
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("01/02/2024 could be more than one date")
    dialog.get_by_label("Date order").select_option("dmy")
    expect(dialog).not_to_contain_text("could be more than one date")
    expect(dialog.get_by_label("Date order")).to_have_value("dmy")
    dialog.get_by_role("button", name="See the table").click()
    dialog.get_by_role("tab", name="Rows").click()
    app.settle()
    assert shown_columns(dialog)["day"] == ["2024-02-01", "2024-04-03"]


def test_a_passenger_list_is_asked_about_and_its_new_rows_are_predicted(app, page):
    ship = (
        SAMPLES["passengers"].path.read_bytes().replace(b",no,", b",0,").replace(b",yes,", b",1,")
    )
    choose_file(app, ship, "train.csv", accept=False)
    question = page.get_by_role("dialog", name="What should the tree predict?")
    expect(question.get_by_label("Column to predict")).to_have_value("Survived")
    expect(question.get_by_role("checkbox", name="PassengerId")).not_to_be_checked()
    app.check_accessibility()
    question.get_by_label("0 means").fill("died")
    question.get_by_label("1 means").fill("died")
    expect(question).to_contain_text("Another class has this name")
    question.get_by_label("1 means").fill("lived")
    question.get_by_role("button", name="Use none").click()
    expect(question.get_by_role("button", name="Grow the tree")).to_be_disabled()
    question.get_by_role("checkbox", name="Sex").check()
    accept_target(app)
    expect(picture(page)).to_contain_text("died")
    expect(picture(page)).not_to_contain_text("Fare")

    pick(app, "test.csv", b"PassengerId,Sex\n901,male\n902,female\n")
    expect(target(page)).to_have_value("Survived")
    page.get_by_role("button", name="Predict its rows").click()
    answers = page.locator(".second-file tbody tr")
    expect(answers).to_have_text([re.compile("901"), re.compile("902")])

    choose_file(app, ship, "train.csv", accept=False)
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(picture(page)).to_contain_text("died")


def test_an_arff_file_opens(app, page):
    pick(app, "tiny.arff")
    assert shown_columns(review(app, "Rows"))["temp"][3] == "missing"


def test_a_workbook_opens_and_another_sheet_can_be_chosen(app, page):
    first, second = [["x", "합격"], [1, "예"], [2, "아니오"]], [["u", "v"], [1, 5], [2, 7]]
    pick(app, "book.xlsx", workbook(First=first, Second=second))
    expect(target(page)).to_have_value("합격")
    review(app, "How it was read").get_by_label("Sheet").select_option("Second")
    expect(target(page)).to_have_value("v")


def test_cells_can_be_pasted_and_a_file_dropped(app, page):
    open_advanced(page).get_by_role("button", name="Paste", exact=True).click()
    page.get_by_label("Cells").fill("hours\tpassed\n2\tno\n6\tyes")
    page.get_by_role("button", name="Use this table").click()
    expect(target(page)).to_have_value("passed")
    page.evaluate("""() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "x\\tcopied\\r\\n1\\ta\\r\\n2\\tb\\r\\n");
      document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
    }""")
    expect(target(page)).to_have_value("copied")
    page.evaluate("""() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["x,dropped\\n1,a\\n2,b\\n"], "dropped.csv"));
      document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
    }""")
    expect(target(page)).to_have_value("dropped")


def test_a_small_table_is_edited_in_place(app, page):
    page.get_by_label("Table", exact=True).select_option("six-points")
    expect(picture(page)).to_contain_text("3.5")
    dialog = review(app, "Rows")
    dialog.get_by_role("button", name="Edit the table").click()
    dialog.get_by_label("Name of column 2").fill("price")
    dialog.get_by_label("x, line 5").fill("3.8")
    dialog.get_by_role("button", name="Remove line 2").click()
    dialog.get_by_role("button", name="Add a row").click()
    dialog.get_by_label("x, line 7").fill("9")
    dialog.get_by_label("price, line 7").fill("23")
    page.keyboard.press("Escape")
    review(app, "Rows")
    dialog.get_by_role("button", name="Apply the changes").click()
    expect(target(page)).to_have_value("price")
    app.settle()
    assert shown_columns(dialog)["x"] == ["2", "3", "3.8", "5", "6", "9"]
    expect(picture(page)).to_contain_text("3.4")


def test_the_target_its_transform_and_the_hold_out_can_be_changed(app, page):
    panel = open_advanced(page).locator(".more-data")
    expect(panel).to_contain_text("Fisher (1936)")
    expect(panel).to_contain_text("105 training · 45 held out")
    page.get_by_role("switch", name="Train on all rows").check()
    expect(panel).to_contain_text("150 training")
    target(page).select_option("petal length")
    expect(page.get_by_label("Target to predict")).to_have_accessible_description(
        re.compile("^Regression")
    )
    page.get_by_text("Transform, encode, hold out").click()
    page.get_by_label("Transform the target").select_option("above")
    page.get_by_label("Threshold", exact=True).fill("2.5")
    expect(picture(page)).to_contain_text("> 2.5")
    page.get_by_label("Ask about categories").select_option("one_hot")
    page.get_by_label("Threshold", exact=True).fill("99")
    expect(picture(page)).to_contain_text("same side of 99")


def test_reading_a_large_file_shows_progress_and_can_be_cancelled(app, page, tmp_path):
    rows = b"".join(b'"$1,%03d.5",' % row * 19 + b"%d\n" % (row % 2) for row in range(1000))
    (tmp_path / "large.csv").write_bytes(rows * 400)
    page.locator(".data-panel input[type=file]").set_input_files(tmp_path / "large.csv")
    expect(page.get_by_role("progressbar", name="Reading the table")).to_be_visible()
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator(".data-refusal")).to_contain_text("“large.csv” was not opened")
    target(page).select_option("petal width")
    expect(page.get_by_label("Target to predict")).to_have_accessible_description(
        re.compile("^Regression")
    )


def test_a_correction_outlasts_a_reload_and_enters_no_link(app, page):
    pick(app, "stray-word.csv")
    page.get_by_label("“17O” should be").fill("171.25")
    page.get_by_role("button", name="Correct it").click()
    accept_target(app)
    expect(target(page)).to_have_value("kind")
    page.get_by_role("navigation").get_by_role("link", name="Prune").click()
    app.reload()
    links = [page.url, *page.locator("a[href]").evaluate_all("(all) => all.map((a) => a.href)")]
    assert not any(cell in link for link in links for cell in ("17O", "171.25"))
    assert shown_columns(review(app, "Rows"))["height"][3] == "171.25"
    page.get_by_role("tab", name="How it was read").click()
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("dialog")).to_contain_text("line 5 has “17O”")


def test_the_panel_comes_back_when_cancelled_work_is_tried_again(app, page):
    stall(page, "read")
    target(page).select_option("petal width")
    page.get_by_role("button", name="Cancel").click()
    picture(page).get_by_role("button", name="Try again").click()
    expect(page.get_by_label("Target to predict")).to_have_accessible_description(
        re.compile("^Regression")
    )


def test_a_cancelled_file_can_be_tried_again_without_picking_it_again(app, page):
    stall(page, "read")
    file = {"name": "slow.csv", "mimeType": "text/csv", "buffer": b"x,pet\n3,cat\n1,dog\n7,cat"}
    page.locator(".data-panel input[type=file]").set_input_files(file)
    page.get_by_role("button", name="Cancel").press("Enter")
    page.locator(".data-refusal").get_by_role("button", name="Try again").press("Enter")
    app.settle()
    expect(target(page)).to_have_value("pet")
    expect(page.locator(".data-refusal")).to_have_count(0)


def test_a_stray_word_in_a_sealed_row_is_settled_unseen(app, page):
    parts = ["train"] * 16 + ["validation"] * 3
    rows = [f"{x}.5,{part},{'ab'[x > 7]}" for x, part in enumerate(parts)]
    pick(app, "sealed.csv", "\n".join(["x,part,y", *rows, "17O,test,b"]).encode())
    refusal = page.locator(".data-refusal")
    expect(refusal).to_contain_text("the sealed row on line 21")
    expect(refusal.get_by_role("textbox")).to_have_count(0)
    refusal.get_by_role("button", name="as missing").click()
    accept_target(app)
    expect(target(page)).to_have_value("y")
    expect(review(app, "Columns")).not_to_contain_text("17O")


def test_the_editor_goes_to_a_new_row_and_to_a_refused_cell(app, page):
    dialog = review(app, "Rows")
    dialog.get_by_role("button", name="Edit the table").click()
    dialog.get_by_role("button", name="Add a row").click()
    cell = dialog.get_by_label("sepal length, line 152")
    expect(cell).to_be_focused()
    cell.fill("long")
    dialog.get_by_label("species, line 152").fill("setosa")
    dialog.get_by_role("button", name="Apply the changes").click()
    expect(cell).to_have_attribute("aria-invalid", "true")
    expect(cell).to_be_focused()
    dialog.get_by_role("button", name="Read it as missing").click()
    expect(dialog.locator(".data-gap")).to_have_count(4)
