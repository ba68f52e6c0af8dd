"""The Tree page as tests and benchmarks drive it."""

import csv
import io
import json
from urllib.parse import parse_qs, urlencode

from playwright.sync_api import expect

from tests.support.lab import accept_target, stall

FILE_INPUT = ".data-panel input[type=file]"
RIVALS = "Other questions, and your own"
GROUPS = {
    "why": ("This node", "Your splits", "Regions", "Solution", "My book differs"),
    "good": ("Scores", "ROC", "By size", "Importance", "Stability", "Methods"),
    "use": ("Predict", "Export"),
}


def address(route="tree", **query):
    """A link to a page; values other than text are written as JSON."""
    spelled = {key: v if isinstance(v, str) else json.dumps(v) for key, v in query.items()}
    return f"#/{route}?{urlencode(spelled)}"


def open_columns(app, columns, **query):
    """Open `columns` (name: cells) through the file picker, then apply the link's `query`."""
    text = io.StringIO()
    csv.writer(text).writerows([columns, *zip(*columns.values(), strict=True)])
    file = {"name": "table.csv", "mimeType": "text/csv", "buffer": text.getvalue().encode()}
    page = app.open(address(sample="xor"))
    folded_away = [] if page.locator(FILE_INPUT).count() else [page.locator(".lab-side summary")]
    for fold in folded_away:
        fold.first.click()
    page.locator(FILE_INPUT).set_input_files(file)
    page.wait_for_url("**file=*")
    accept_target(app)
    for fold in folded_away:
        fold.first.click()
    [key] = parse_qs(page.url.partition("?")[2])["file"]
    return app.open(address(file=key, **query))


def drawing(page):
    return page.locator(".tree-stage .tree-drawing")


def node(page, path):
    return drawing(page).locator(f'[data-path="{path}"]')


def spoken(node):
    """What a screen reader says of a drawn node."""
    return node.get_by_role("treeitem").get_attribute("aria-label")


def inspector(page):
    """The chosen node's panel, which is opened if it is not in view."""
    page.locator("[data-group=why]").wait_for()
    if not page.locator("[data-group=why][aria-expanded=true]").count():
        page.locator("[data-group=why]").click()
    if not page.locator("[data-part=node]").count():
        page.locator(".lab-parts > button").first.click()
    return page.locator(".inspector")


def panel(app, title):
    """Show one of the panels beside the tree, by its English title."""
    group = next(name for name, titles in GROUPS.items() if title in titles)
    question = app.page.locator(f"[data-group={group}]")
    if question.get_attribute("aria-expanded") == "false":
        question.click()
    app.page.locator(".lab-parts").get_by_role("button", name=title, exact=True).click()
    app.settle()
    return app.page.get_by_role("region", name=title, exact=True)


def show_tools(page):
    """The tools over the tree: detail, zoom, growth and held-out rows."""
    button = page.locator(".tree-head .button[aria-pressed]")
    if button.get_attribute("aria-pressed") == "false":
        button.click()
    return page


def unfold(app, title):
    """Open a fold, and before it the node's panel if no panel is in view."""
    if not app.page.locator("[data-part]").count():
        inspector(app.page)
    fold = app.page.locator("details", has=app.page.get_by_text(title, exact=True)).last
    if fold.get_attribute("open") is None:
        fold.locator("summary").first.click()
    app.settle()
    return fold


def tour_a_cancelled_change(tour, stage, change):
    """Show the page at work on `change`, which Python never answers, and then after Cancel."""
    stall(tour.page, stage)
    change()
    cancel = tour.page.get_by_role("button", name=tour.word("common.cancel"))
    expect(cancel).to_be_visible()
    tour.shows("working", settled=False)
    cancel.press("Enter")
    tour.shows("stopped")
    expect(tour.page.locator(".tree-picture").first).to_be_visible()
