"""Lab files, links and browser storage that version 1 wrote open whole.

Each fixture's `answers` count the part, target and prediction of the rows, as version 1 exported
them. Never write the fixtures again: a later version gets a folder of its own.
"""

import csv
import json
from collections import Counter
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.lab import choose_file, open_advanced

FOLDER = Path(__file__).parents[1] / "fixtures" / "lab" / "version-1"
LAB_FILES, LINKS, STORAGE = (
    json.loads((FOLDER / f"{name}.json").read_text("utf-8"))
    for name in ("lab-files", "links", "storage")
)
# The same work, as the keeper's records of version 1.
RECORDS = json.loads((FOLDER.parent / "records-1.json").read_text("utf-8"))
BLANK_PAGE = '<!doctype html><link rel="icon" href="data:,">'
FILL_STORAGE = """async ({ tables, local }) => {
  const opening = indexedDB.open("namulab-tables");
  opening.onupgradeneeded = () => opening.result.createObjectStore("tables");
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const writing = opening.result.transaction("tables", "readwrite");
  for (const table of tables) {
    const content = new Blob([Uint8Array.from(atob(table.content), (byte) => byte.charCodeAt(0))]);
    writing.objectStore("tables").put({ ...table, content }, table.key);
  }
  await new Promise((resolve) => (writing.oncomplete = resolve));
  opening.result.close();
  Object.assign(localStorage, local);
}"""


def answers(app, language="en"):
    """Of the work in hand. Nothing of it may have been refused or set aside."""
    page = app.open(f"#/tree?open=export&lang={language}")
    expect(page.locator(".message.error, .lab-side .message.warning")).to_have_count(0)
    name = {"en": "Predictions", "ko": "예측"}[language]
    page.locator(".export-panel").get_by_role("tab", name=name).click()
    app.settle()
    with page.expect_download() as saving:
        page.locator(".export-panel [role=tabpanel] .primary").click()
    _, *rows = csv.reader(saving.value.path().read_text("utf-8-sig").splitlines())
    return Counter(" ".join(row[1:4]) for row in rows)


@pytest.mark.parametrize("name", LAB_FILES)
def test_a_lab_file(app, name):
    app.open("#/tree?sample=xor")
    choose_file(app, (FOLDER / name).read_bytes(), name)
    assert answers(app) == LAB_FILES[name]


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("name", LINKS)
def test_a_link(app, name, language):
    page = app.open(f"{LINKS[name]['link']}&lang={language}")
    page.wait_for_url(lambda url: "data=" not in url)
    expect(page.locator(".message.error")).to_have_count(0)
    assert answers(app, language) == LINKS[name]["answers"]


def test_a_link_to_a_journey_blanks_the_same_cells_in_korean(app):
    page = app.open(LINKS["a journey, on a column read as text"]["link"] + "&lang=ko")
    expect(page.locator(".cell.gap .cell-name")).to_have_text(["성별", "나이"])


@pytest.mark.parametrize("local", [STORAGE["local"], RECORDS], ids=["first keys", "records"])
def test_kept_tables_their_settings_and_a_seen_test_score(fresh_app, local):
    app = fresh_app()
    page = app.page
    # A page of the site's origin that runs none of its code, so the storage is filled first.
    page.route("**/blank", lambda route: route.fulfill(body=BLANK_PAGE, content_type="text/html"))
    page.goto(app.url + "blank")
    page.evaluate(FILL_STORAGE, STORAGE | {"local": local})
    assert answers(app) == STORAGE["answers"]["homes.xlsx"]

    open_advanced(page).get_by_text("Save, share, forget").click()
    page.get_by_label("Tables in this browser").select_option(label="나무.csv")
    assert answers(app) == STORAGE["answers"]["나무.csv"]

    for language in ("en", "ko"):
        app.open(f"{STORAGE['link_to_test_score']}&lang={language}")
        expect(page.locator(".sealed-test td", has_text="98.6%")).to_be_visible()
    app.open(STORAGE["link_to_table"])
    assert answers(app) == STORAGE["answers"]["나무.csv"]
