"""The data panel, its dialogs, the settings and the keeping of tables."""

import pytest
from playwright.sync_api import expect

from tests.support.app import BLOCK_STORAGE
from tests.support.lab import choose_file, csv_bytes, messy_rows, stall
from tests.support.tables import workbook

START = "#/missing?policies=learned&sample="
KOREAN = {
    "oak": "참나무",
    "pine": "전나무",
    "elm": "느릅나무",
    "low": "하",
    "mid": "중",
    "top": "상",
}
LONG_NAME = "가슴 높이에서 잰 줄기의 둘레(센티미터, 겨울에 다시 잰 값)"


def trees(count=60):
    _, rows = messy_rows(0, count=count)
    rows = [[at + 1, *(KOREAN.get(cell, cell) for cell in row)] for at, row in enumerate(rows)]
    return [["번호", "높이", LONG_NAME, "종류", "나이", "등급"], *rows]


def as_csv(rows):
    return csv_bytes(rows[0], rows[1:])


def unfold(tour, *keys):
    for key in keys:
        tour.page.locator(".lab-side details:not([open]) > summary").filter(
            has=tour.page.get_by_text(tour.word(key), exact=True)
        ).evaluate_all("(folds) => folds.forEach((fold) => fold.click())")
        tour.app.settle()


def start(tour, query="xor"):
    page = tour.open(START + query)
    unfold(tour, "lab.data_and_settings", "lab.advanced")
    return page


def see_table(tour):
    tour.page.locator(".data-buttons > button").last.click()
    tour.app.settle()


@pytest.fixture(autouse=True)
def leave_nothing_open(tour):
    yield
    tour.page.keyboard.press("Escape")
    closing = tour.page.locator(".lab-picture .message").get_by_text(tour.word("common.close"))
    while closing.count():
        closing.first.click()


def test_a_sample_and_its_settings(tour):
    pick = '[{"path":"","feature":"year","threshold":2008},{"path":"L","feature":"없음"}]'
    start(tour, f'penguins&class_weight={{"Gentoo":2}}&picks={pick}')
    unfold(tour, "lab.group.stopping", "lab.group.missing", "lab.group.other")
    tour.page.get_by_label(tour.word("lab.setting.max_leaf_nodes")).fill("1")
    tour.shows("settings")
    tour.open("#/")
    start(tour, 'price-by-area&plan={"transform":"above"}&min_samples_leaf=0')
    unfold(tour, "data.more")
    tour.shows("transform-and-a-bad-setting")


def test_a_table_of_ones_own(tour):
    page = start(tour)
    choose_file(tour.app, as_csv(trees()), "나무.csv", accept=False)
    tour.shows("question")
    tour.press("data.ask.done")
    choose_file(tour.app, as_csv([row[:-1] for row in trees(5)]), "새 나무.csv")
    tour.shows("rows-to-predict")
    unfold(tour, "keeping.title")
    tour.shows("own-table")
    see_table(tour)
    tour.shows("columns")
    tour.press("data.view.rows", "tab")
    tour.shows("rows")
    tour.press("data.edit.start")
    page.locator(".data-editor tbody input").nth(1).fill("두 길")
    tour.press("data.edit.apply")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_be_visible()
    tour.shows("editor")
    tour.press("common.cancel")
    tour.press("data.view.reading", "tab")
    tour.shows("reading")
    page.keyboard.press("Escape")
    tour.press("keeping.share")
    tour.shows("share")
    page.keyboard.press("Escape")
    tour.press("keeping.forget")
    tour.shows("forget")
    tour.press("keeping.forget_now")


def test_a_long_workbook(tour):
    start(tour)
    choose_file(tour.app, workbook(조사=trees(1500), 메모=[["가", "나"], [1, 2]]), "조사.xlsx")
    see_table(tour)
    tour.press("data.view.rows", "tab")
    tour.press("common.page.next")
    tour.shows("many-rows")
    tour.press("data.view.reading", "tab")
    tour.shows("sheets")
    tour.page.keyboard.press("Escape")
    unfold(tour, "keeping.title")
    tour.press("keeping.share")
    tour.shows("too-large-to-share")


def test_pasting_and_dropping(tour):
    page = start(tour)
    tour.press("data.paste")
    tour.shows("paste")
    page.keyboard.press("Escape")
    page.evaluate("""() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([], "dragged.csv"));
      document.body.dispatchEvent(new DragEvent("dragover", {dataTransfer, bubbles: true}));
    }""")
    tour.shows("drop")
    page.dispatch_event("body", "dragleave")


def test_refused_files(tour):
    page = start(tour)
    rows = trees()
    rows[4][2] = "1.O"
    choose_file(tour.app, as_csv(rows), "나무.csv")
    tour.shows("stray-word")
    tour.press("data.review")
    tour.shows("stray-word-in-review")
    page.keyboard.press("Escape")
    choose_file(tour.app, "가,나\n1,예\n2,예,3,4\n5,아니요\n".encode(), "들쭉날쭉.csv")
    tour.press("data.review")
    tour.shows("unreadable-in-review")


def test_reading_at_length_and_cancelling(tour):
    page = start(tour)
    stall(page, "read")
    file = {"name": "나무.csv", "mimeType": "text/csv", "buffer": as_csv(trees())}
    page.locator(".data-panel input[type=file]").set_input_files(file)
    expect(page.get_by_role("progressbar", name=tour.word("shell.stage.read"))).to_be_visible()
    tour.shows("busy-reading", settled=False)
    tour.press("common.cancel")
    tour.shows("cancelled-reading")


def test_links_that_lead_nowhere(tour):
    tour.open('#/tree?sample=없음&picks=[{"path')
    expect(tour.page.get_by_role("alert")).to_have_count(2)
    tour.shows("unknown-sample-and-damaged-link")
    tour.press("common.close")
    tour.open("#/missing?file=0")
    tour.shows("table-absent")


def test_blocked_storage(fresh_tour):
    blocked = fresh_tour()
    blocked.page.add_init_script(BLOCK_STORAGE)
    page = start(blocked)
    choose_file(blocked.app, as_csv(trees(20)), "나무.csv")
    expect(page.locator(".lab-picture > .message.warning")).to_be_in_viewport(ratio=0.9)
    blocked.shows("storage-blocked")
    page.set_viewport_size({"width": 360, "height": 500})
    blocked.open("#/prune")
    expect(page.locator(".lab-picture > .message.warning")).to_be_visible()
    assert page.evaluate("scrollY") == 0


def test_full_storage(tour):
    page = start(tour)
    page.evaluate("""() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = () => {
        IDBObjectStore.prototype.put = put;
        throw new DOMException("", "QuotaExceededError");
      };
    }""")
    choose_file(tour.app, as_csv(trees(20)), f"가득 {tour.page.viewport_size['width']}.csv")
    expect(page.locator(".lab-picture > .message.warning")).to_be_in_viewport(ratio=0.9)
    tour.shows("storage-full")
    tour.press("keeping.keep_again")
