"""Driving the Code page."""

from playwright.sync_api import expect

from tests.support.app import PATIENCE_MS

# Each way is tried on the test's own server, and prints its name if it is open.
WAYS_OUT = """
import js, pyodide.ffi, pyodide.code
ways = {
    "control": lambda: js.JSON.stringify(1),
    "fetch": lambda: js.fetch("URL"),
    "request": lambda: js.XMLHttpRequest.new(),
    "socket": lambda: js.WebSocket.new("URL".replace("http", "ws")),
    "events": lambda: js.EventSource.new("URL"),
    "worker": lambda: js.Worker.new("URL"),
    "scripts": lambda: js.importScripts("URL"),
    "font": lambda: js.FontFace.new("a", "url(URL)").load(),
    "eval": lambda: pyodide.code.run_js("import('URL')"),
    "function": lambda: js.Function("import('URL')")(),
    "constructor": lambda: js.parseInt.constructor("import('URL')")(),
    "timer": lambda: js.setTimeout("import('URL')"),
    "tables": lambda: js.indexedDB.databases(),
    "caches": lambda: js.caches.keys(),
    "files": lambda: js.navigator.storage,
    "tabs": lambda: js.BroadcastChannel.new("a"),
}
for name, way in ways.items():
    try:
        way()
        print(name)
    except Exception:
        pass
"""


def open_exercise(app, name, more=""):
    page = app.open(f"#/code?exercise={name}{more}")
    expect(editor(page)).to_be_visible()
    expect(page.locator("main .pending")).to_have_count(0, timeout=PATIENCE_MS)
    return page


def editor(page):
    return page.locator(".cm-content")


def write(page, code):
    editor(page).focus()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(code)


def run(page, code=None):
    """The verdict on `code`, or on what the editor holds."""
    if code is not None:
        write(page, code)
    editor(page).press("ControlOrMeta+Enter")
    page.wait_for_selector(
        ".code-exercise:not([data-running]) .code-verdict .message:only-child", timeout=PATIENCE_MS
    )
    return page.locator(".code-verdict")
