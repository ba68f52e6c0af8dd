"""An opened table: kept, saved, shared and forgotten, also when the browser will not help."""

import base64
import gzip
import json
from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from tests.support.app import BLOCK_STORAGE, App
from tests.support.lab import choose_file, csv_bytes, messy_rows, open_advanced

START = "#/missing?sample=iris"
TABLE = csv_bytes(["키", "y"], [[x, "ab"[x % 2]] for x in (11, 52, 23, 34, 45, 66)])
MESSY = csv_bytes(*messy_rows(1))
OWN_PLAN = {"target": "kind", "test_share": 0.2}
STORE = """async ([key, record]) => {
  const done = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("namulab-tables"));
  const store = database.transaction("tables", "readwrite").objectStore("tables");
  if (key) await done(store.put(record, key));
  const records = await done(store.getAll());
  database.close();
  return records.map(({ name, version }) => ({ name, version }));
}"""


def stored(page, key=None, record=None):
    """The stored tables, after putting `record` under `key` if one is given."""
    return page.evaluate(STORE, [key, record])


def unfolded(page):
    """The controls that save, share and forget."""
    # A fold draws its contents a moment after it opens, so this waits for the heading.
    heading = open_advanced(page).locator("summary", has_text="Save, share, forget")
    if not heading.evaluate("(summary) => summary.parentElement.open"):
        heading.click()
    return page.locator(".lab-side")


def press(page, name):
    unfolded(page).get_by_role("button", name=name, exact=True).click()


def forget(page):
    press(page, "Forget my data")
    page.get_by_role("button", name="Forget it all").click()
    expect(page.get_by_text("Your tables are gone")).to_be_visible()


def work_on_table(app, name="비밀.csv"):
    page = app.open(START)
    choose_file(app, TABLE, name)
    page.get_by_label("Depth", exact=True).fill("1")
    expect_work(page)
    return page


def expect_work(page):
    expect(page.locator(".cell-name")).to_have_text(["키"])
    expect(page.locator(".tree-drawing").first).to_have_attribute("data-leaves", "2")


def link_data(table, name, **settings):
    """Written by the manual's description of the format, not by the page."""
    header = {"format": "namulab-lab", "version": 1, "table": {"name": name, "size": len(table)}}
    header |= {"reading": {}, "plan": {}, "settings": settings, "picks": []}
    packed = gzip.compress(json.dumps(header).encode() + b"\n" + table)
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def saved_lab_file(page):
    with page.expect_download() as saving:
        press(page, "Save a lab file")
    assert saving.value.suggested_filename == "비밀.namulab"
    return saving.value.path().read_bytes()


def test_the_table_survives_a_reload_and_a_second_tab_and_is_forgotten_in_both(fresh_app):
    app = fresh_app()
    page = work_on_table(app)
    choose_file(app, TABLE, "비밀.csv")
    assert stored(page) == [{"name": "비밀.csv", "version": 1}]
    assert "%EB%B9%84" not in page.url
    app.reload()
    expect_work(page)

    other = App(page.context.new_page(), app.url)
    expect_work(other.open("#/missing"))
    other.page.get_by_label("Depth", exact=True).fill("0")
    expect(other.page.locator(".tree-drawing").first).to_have_attribute("data-leaves", "1")
    expect_work(page)

    forget(other.page)
    assert stored(page) == []
    assert page.url.split("file=")[1] not in page.evaluate("JSON.stringify(localStorage)")
    expect(other.page.locator(".cell-name").first).to_have_text("island")
    expect(page.get_by_text("removed from the browser in another tab")).to_be_visible()
    open_advanced(page).get_by_label("Impurity measure").select_option("entropy")
    expect_work(page)
    assert stored(page) == []
    page.get_by_role("button", name="Store it again").click()
    expect(page.get_by_text("removed from the browser in another tab")).to_be_hidden()
    expect(other.page.get_by_label("Tables in this browser")).to_contain_text("비밀.csv")
    assert other.problems == []


def test_a_kept_table_comes_back_with_its_settings(app):
    page = work_on_table(app, "kept.csv")
    app.open(START + "&max_depth=5")
    open_advanced(page).get_by_text("Save, share, forget").click()
    page.get_by_label("Tables in this browser").select_option(label="kept.csv")
    expect_work(page)


def sealed_work(app, name):
    """Work that no default gives: another target, and a sealed test."""
    page = app.open("#/tree?sample=iris")
    choose_file(app, MESSY, name)
    app.open("#/tree?plan=" + json.dumps(OWN_PLAN))
    page.get_by_label("Depth", exact=True).fill("3")
    app.settle()
    return page


def expect_plan(page, plan):
    page.wait_for_url(lambda url: json.loads(query_of(url).get("plan", ["{}"])[0]) == plan)


def query_of(url):
    return parse_qs(url.partition("?")[2])


def test_the_same_file_comes_back_with_its_work_and_a_new_table_starts_afresh(app):
    page = sealed_work(app, "again.csv")
    choose_file(app, TABLE, "again.csv")
    page.keyboard.press("Escape")
    page.wait_for_url(lambda url: "max_depth" not in url and "test_share" not in url)
    choose_file(app, MESSY, "again.csv")
    expect_plan(page, OWN_PLAN)
    assert query_of(page.url)["max_depth"] == ["3"]
    kept = unfolded(page).get_by_label("Tables in this browser")
    expect(kept.get_by_role("option", name="again.csv")).to_have_count(2)


def test_a_link_to_the_same_file_leaves_the_work_on_it_whole(app):
    page = sealed_work(app, "linked.csv")
    app.open(f"#/tree?data={link_data(MESSY, 'linked.csv', max_depth=1)}")
    expect(page.get_by_text("with its sealed test")).to_be_visible()
    page.get_by_label("Depth", exact=True).fill("4")
    expect_plan(page, {})
    page.get_by_role("button", name="Return to my work").click()
    expect_plan(page, OWN_PLAN)
    assert query_of(page.url)["max_depth"] == ["3"]


def test_a_link_to_a_sample_leaves_the_work_on_it_whole(app):
    page = app.open('#/tree?sample=penguins&plan={"target":"sex"}')
    page.get_by_label("Depth", exact=True).fill("3")
    app.open("#/tree?sample=penguins")
    page.get_by_label("Depth", exact=True).fill("1")
    page.get_by_role("button", name="Return to my work").click()
    expect_plan(page, {"target": "sex"})


def test_a_page_comes_back_as_it_was_left(app):
    page = app.open("#/prune?sample=iris&metric=f1&keep_depth=1")
    app.open("#/tree")
    assert "metric" not in page.url
    app.open("#/prune")
    page.wait_for_url(lambda url: "metric=f1&keep_depth=1" in url and "sample=iris" in url)


def test_an_open_paste_box_outlasts_the_reload_of_an_update(fresh_app):
    app = fresh_app()
    page = app.open(START)
    app.unfold_all(".lab-side")
    open_advanced(page).get_by_role("button", name="Paste").click()
    page.get_by_role("dialog").locator("textarea").fill("x,y\n1,a")
    page.reload()
    expect(page.get_by_role("dialog").locator("textarea")).to_have_value("x,y\n1,a")


def test_a_file_opened_under_predict_outlasts_the_page_and_is_forgotten(app):
    page = app.open("#/tree?sample=xor&open=predict")
    file = {"name": "secret.csv", "mimeType": "text/csv", "buffer": b"x1,x2\n0,1\n"}
    page.locator(".second-file input[type=file]").set_input_files(file)
    expect(page.get_by_text("secret.csv")).to_be_visible()
    app.open("#/prune")
    app.open("#/tree")
    expect(page.get_by_text("secret.csv")).to_be_visible()
    forget(page)
    expect(page.locator(".second-file")).to_be_visible()
    expect(page.get_by_text("secret.csv")).to_be_hidden()


def test_a_lab_file_restores_table_and_settings_and_a_bad_one_changes_nothing(app):
    page = work_on_table(app)
    saved = saved_lab_file(page)
    header, table = saved.split(b"\n", 1)
    assert table == TABLE
    assert json.loads(header)["settings"] == {"max_depth": 1}
    forget(page)
    choose_file(app, saved, "renamed.txt")
    expect_work(page)

    picker = page.locator(".lab-keeping input[type=file]")
    for content, cause in [
        (saved.replace(b'"version":1', b'"version":2'), "newer Namu Lab"),
        (saved[:-5], "damaged"),
        (saved.replace(b'"picks":[]', b'"picks":7'), "damaged"),
        (saved.replace(b'"picks":[]', b'"picks":' + b"[" * 9999 + b"]" * 9999), "damaged"),
        (b"", "damaged"),
    ]:
        picker.set_input_files({"name": "a.namulab", "mimeType": "text/plain", "buffer": content})
        expect(page.get_by_role("alert")).to_contain_text(cause)
        expect_work(page)
        page.get_by_role("alert").get_by_role("button", name="Close").click()


def test_a_huge_lab_file_is_refused_unread_and_a_deep_link_is_left_out(app):
    page = app.open(START)
    unfolded(page).locator(".lab-keeping input[type=file]").evaluate(
        """(picker) => {
          const file = new File([], "huge.namulab"), files = new DataTransfer();
          Object.defineProperty(file, "size", { value: 2 ** 31 });
          file.arrayBuffer = () => console.error("The file was read");
          files.items.add(file);
          picker.files = files.files;
          picker.dispatchEvent(new Event("change"));
        }"""
    )
    expect(page.get_by_role("alert")).to_contain_text("larger than the limit")
    deep = "[" * 20_000 + "]" * 20_000
    app.open(f"#/tree?sample=iris&picks={deep}&class_weight={deep}&max_depth=1")
    expect(page.get_by_role("alert")).to_contain_text("could not be read and was left out")
    expect(page.locator(".tree-drawing").first).to_have_attribute("data-leaves", "2")
    page.get_by_role("alert").get_by_role("button", name="Close").click()


def test_only_a_link_with_data_carries_the_table(app):
    page = work_on_table(app)
    app.settle()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(page, "Share with data")
    plain = page.url.removeprefix(app.url)
    page.get_by_role("button", name="Copy the link with data").click()
    shared = page.evaluate("navigator.clipboard.readText()").removeprefix(app.url)
    page.keyboard.press("Escape")
    forget(page)

    app.open(plain)
    expect(page.get_by_role("alert")).to_contain_text("not in this browser")
    app.open(START)
    app.open(shared[:-12])
    expect(page.get_by_role("alert")).to_contain_text("damaged or cut short")
    app.open(shared)
    expect_work(page)
    expect(page.get_by_role("alert")).to_have_count(0)

    forget(page)
    app.open(plain)
    file = {"name": "again.csv", "mimeType": "text/csv", "buffer": TABLE}
    page.locator(".lab-picture input[type=file]").set_input_files(file)
    expect_work(page)


def test_a_large_table_is_offered_a_lab_file_in_place_of_a_link(app):
    page = app.open(START)
    choose_file(app, csv_bytes(*messy_rows(0, classes=False, count=2000)))
    press(page, "Share with data")
    expect(page.get_by_role("dialog")).to_contain_text("too large for a link")
    page.keyboard.press("Escape")


@pytest.mark.parametrize(
    ("record", "cause"), [({"version": 2}, "newer Namu Lab"), ({"version": 1}, "is damaged")]
)
def test_a_newer_or_damaged_stored_table_is_reported_and_left_alone(app, record, cause):
    page = work_on_table(app)
    stored(page, "odd", {**record, "name": "odd"})
    app.open("#/missing?file=odd")
    expect(page.get_by_role("alert")).to_contain_text(cause)
    page.get_by_role("button", name="Use a sample instead").click()
    expect(page.locator(".cell-name").first).to_have_text("island")
    assert {**record, "name": "odd"} in stored(page)
    forget(page)


def test_remembered_settings_from_a_newer_release_are_not_overwritten(app):
    page = app.open(START)
    record = "localStorage['namulab/table/choices/sample iris']"
    page.evaluate(f"""{record} = '{{"version":2}}'""")
    page.get_by_label("Depth", exact=True).fill("1")
    expect(page.get_by_text("damaged or from a newer Namu Lab")).to_be_visible()
    assert page.evaluate(record) == '{"version":2}'
    forget(page)
    expect(page.get_by_text("damaged or from a newer Namu Lab")).to_be_hidden()


def test_with_full_storage_work_goes_on_and_can_be_stored_later(fresh_app):
    app = fresh_app()
    page = app.open(START)
    browser, origin = page.context.new_cdp_session(page), {"origin": page.evaluate("origin")}
    browser.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 1})
    work_on_table(app, "full.csv")
    expect(page.get_by_text("storage is full")).to_be_visible()
    may_leave = "dispatchEvent(new Event('beforeunload', {cancelable: true}))"
    assert not page.evaluate(may_leave)
    browser.send("Storage.overrideQuotaForOrigin", origin)
    page.get_by_role("button", name="Store it again").click()
    expect(page.get_by_text("storage is full")).to_be_hidden()
    assert page.evaluate(may_leave)
    assert {"name": "full.csv", "version": 1} in stored(page)


def test_with_storage_blocked_work_goes_on_and_can_be_saved(fresh_app):
    app = fresh_app()
    app.page.add_init_script(BLOCK_STORAGE)
    page = app.open(f"#/missing?data={link_data(TABLE, '비밀.csv', max_depth=1)}")
    expect_work(page)
    expect(page.get_by_text("does not let the page store anything")).to_be_visible()
    page.get_by_label("Table", exact=True).select_option("xor")
    expect(page.locator(".cell-name")).to_have_text(["x1", "x2"])
    page.go_back()
    expect_work(page)
    assert saved_lab_file(page).endswith(TABLE)

    # The page now holds the only copy, so a new worker must get the file from it.
    with page.expect_worker():
        page.workers[0].evaluate("() => { setTimeout(() => reportError(new Error('crash'))); }")
    page.get_by_label("Depth", exact=True).fill("0")
    app.settle()
    expect(page.locator(".tree-drawing").first).to_have_attribute("data-leaves", "1")
    expect(page.get_by_role("alert")).to_have_count(0)
    forget(page)


def test_a_table_pasted_on_the_split_page_is_forgotten_too(app):
    page = app.open("#/split?sample=play-tennis")
    page.locator("textarea").fill("secret,y\n1,a\n2,b")
    pasted = page.url[page.url.index("#") :]
    assert "secret" in page.evaluate("JSON.stringify(localStorage)")
    forget(app.open(START))
    assert "secret" not in page.evaluate("JSON.stringify(localStorage)")
    expect(app.open(pasted).locator("textarea")).to_have_value("")
