"""Driving the Code page."""

from playwright.sync_api import expect

from tests.support.app import PATIENCE_MS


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
