"""Each fault of the download or the worker ends in recovery or a clear message."""

from playwright.sync_api import expect

from tests.support.app import PATIENCE_MS
from tests.support.faulty_host import cut_short, damaged, missing, preceded_by, stalled
from tests.support.lab import choose_file, csv_bytes
from tests.support.tree_page import FILE_INPUT
from tests.support.visit import MY_WORKBOOK, expect_my_tree, open_my_table

TYPED = "#/split?labels=0,1,0,0,0,1,0"
HURRIED_STALL = """() => {
  const set = setTimeout;
  window.setTimeout = (task, ms) => set(task, ms === 30000 ? 3000 : ms);
}"""
REFUSED_WASM = "WebAssembly.instantiate = async () => { throw new RangeError('No room') }"


def expect_failure(page, cause):
    expect(page.locator("html")).to_have_attribute("data-engine", "failed", timeout=PATIENCE_MS)
    expect(page.locator(".engine-failure")).to_contain_text(cause)


def expect_the_table_still_answers(app):
    app.page.locator(".data-refusal").get_by_role("button", name="Close").click()
    expect_my_tree(app.open(app.page.url.removeprefix(app.url) + "&criterion=entropy"))
    expect(app.page.locator("main .message.error")).to_have_count(0)


def test_each_bad_download_is_named_and_trying_again_finds_the_work_intact(fresh_app, host):
    app = fresh_app(host.url)
    for turn, (faults, cause) in enumerate(
        [
            ({"pyodide": missing}, "did not give runtime/pyodide-"),
            ({"numpy": damaged}, "arrived incomplete or damaged"),
            ({"glue": missing}, "could not be downloaded"),
            ({"stdlib": cut_short}, "arrived incomplete or damaged"),
            ({"worker": missing}, "worker.js could not be downloaded"),
            ({"namulab": stalled}, "incomplete"),
            ({"worker": preceded_by(REFUSED_WASM)}, "RangeError: No room"),
        ]
    ):
        host.faults = faults
        if turn == 0:
            page = app.open(TYPED, wait=False)
            page.evaluate(HURRIED_STALL)
        else:
            page.locator(".engine-failure").get_by_role("button").click()
        expect_failure(page, cause)

    host.faults = {}
    page.locator(".engine-failure").get_by_role("button").click()
    app.problems.clear()
    app.settle()
    expect(page.locator("main")).to_contain_text("0.408")


def test_a_browser_without_webassembly_is_told_so(fresh_app):
    app = fresh_app()
    app.page.add_init_script("delete globalThis.WebAssembly")
    expect_failure(app.open(wait=False), "cannot run Python")


def test_a_script_that_never_arrives_is_given_up_on(fresh_app, host):
    host.faults = {"worker": stalled}
    app = fresh_app(host.url)
    app.page.clock.install()
    expect(app.open(wait=False).locator(".engine-progress")).to_be_visible()
    app.page.clock.fast_forward("02:01")
    expect_failure(app.page, "no progress for two minutes")


def test_a_download_cut_short_once_is_fetched_again_unasked(fresh_app, host):
    def once(handler, body):
        host.faults = {}
        cut_short(handler, body)

    host.faults = {"numpy": once}
    app = fresh_app(host.url)
    expect(app.open(TYPED).locator("main")).to_contain_text("0.408")
    assert host.faults == {}
    app.problems.clear()


def test_the_workbook_reader_comes_on_demand_and_its_loss_keeps_the_table(fresh_app, host):
    app = fresh_app(host.url)
    open_my_table(app)
    assert not [path for path in host.sent if "calamine" in path or "spare" in path]

    host.faults = {"python_calamine": cut_short}
    choose_file(app, MY_WORKBOOK, "mine.xlsx")
    expect(app.page.locator(".data-refusal")).to_contain_text("incomplete or damaged")
    expect_my_tree(app.page)
    app.problems.clear()

    host.faults = {}
    choose_file(app, MY_WORKBOOK, "mine.xlsx")
    expect_my_tree(app.page, "줄기")


def test_a_dead_interpreter_is_replaced_and_gets_the_table_again(fresh_app):
    app = fresh_app()
    open_my_table(app)
    page = app.page
    # An exception thrown through WebAssembly's frames is fatal to Pyodide.
    page.workers[0].evaluate("""() => {
      TextDecoder.prototype.decode = Date.now = () => { throw new RangeError("Stack overflow"); };
    }""")
    app.open(page.url.removeprefix(app.url).replace("#/tree", "#/prune"))
    expect(page.locator(".lab-picture")).to_contain_text("has been restarted")
    app.problems.clear()
    page.locator(".lab-picture").get_by_role("button", name="Try again").first.click()
    app.settle()
    expect(page.locator(".lab-picture .message.error")).to_have_count(0)
    page.go_back()
    expect_my_tree(page)


def test_running_out_of_memory_refuses_the_new_table_and_keeps_the_old(fresh_app):
    app = fresh_app()
    open_my_table(app)
    app.page.workers[0].evaluate("""() => {
      WebAssembly.Memory.prototype.grow = () => { throw new RangeError("No room"); };
    }""")
    rows = ([row * 0.37, f"name {row}", row % 3] for row in range(400_000))
    choose_file(app, csv_bytes(["x", "name", "y"], rows), "large.csv")
    expect(app.page.locator(".data-refusal")).to_contain_text("ran out of memory")
    expect_the_table_still_answers(app)


def test_cancel_stops_work_that_would_never_end(fresh_app):
    app = fresh_app()
    open_my_table(app)
    page = app.page
    page.workers[0].evaluate("() => addEventListener('message', () => { for (;;); }, true)")
    page.locator(FILE_INPUT).set_input_files(
        {"name": "other.csv", "mimeType": "text/csv", "buffer": b"a,b\n1,x\n2,y\n"}
    )
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator(".data-refusal")).to_contain_text("Stopped")
    expect_the_table_still_answers(app)
