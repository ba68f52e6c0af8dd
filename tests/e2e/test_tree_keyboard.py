"""The Tree and Prune pages' folds, by keyboard alone. The focus is never dropped on the way."""

from playwright.sync_api import expect

from tests.support.keyboard import tab_to
from tests.support.tree_page import RIVALS, address, drawing, inspector


def use(app, control, *keys, back=False):
    """Tab to `control` and press `keys`, or Enter."""
    tab_to(control, "Shift+Tab" if back else "Tab", most=120)
    for key in keys or ["Enter"]:
        app.page.keyboard.press(key)
    app.settle()
    expect(app.page.locator("main :focus")).to_be_visible()


def button(app, name):
    return app.page.get_by_role("button", name=name)


def fold(app, title):
    return app.page.locator("summary", has_text=title)


def test_growing_picking_and_drawing_from_a_node(app):
    page = app.open(address(sample="diabetes", max_depth=4))
    use(app, page.get_by_role("button", name="View", exact=True))
    use(app, button(app, "Watch it grow"))
    use(app, page.get_by_role("button", name="Step", exact=True))
    expect(page.locator(".tree-growth")).to_contain_text("Split 1 of 15")
    use(app, button(app, "Whole tree"), back=True)
    use(app, page.get_by_role("tree"), "ArrowDown")
    use(app, button(app, "Draw from this node"))
    use(app, button(app, "Back to the root"), back=True)
    use(app, fold(app, RIVALS))
    use(app, page.locator(".rival").nth(1))
    use(app, button(app, "Split here"))
    expect(inspector(page)).to_contain_text("your choice")
    use(app, button(app, "Undo my choice here"), back=True)
    expect(inspector(page)).not_to_contain_text("your choice")


def test_the_panels_beside_the_tree(app):
    page = app.open(address(sample="iris"))
    use(app, button(app, "Use it"))
    use(app, page.locator(".typed-cells input").first, "ControlOrMeta+a", "0")
    expect(page.locator(".row-prediction")).to_contain_text("setosa")
    use(app, button(app, "Why this question?"), back=True)
    use(app, button(app, "Regions"))
    use(app, page.get_by_label("Up", exact=True), "Home")
    expect(page.get_by_role("img", name="a flat step for each leaf")).to_be_visible()
    use(app, button(app, "How good is it?"), back=True)
    use(app, page.get_by_role("radio", name="Held out"), "ArrowLeft")
    assert sum(map(int, page.locator(".confusion-cell").all_inner_texts())) == 105
    use(app, button(app, "Importance"), back=True)
    use(app, button(app, "Add noise columns"))
    expect(page.get_by_role("rowheader", name="Noise (coin)")).to_have_count(2)
    use(app, button(app, "Use it"), back=True)
    use(app, button(app, "Export"))
    use(app, page.get_by_role("tab", name="Rules"), "ArrowRight")
    expect(page.locator(".export-preview")).to_contain_text("def predict")
    use(app, button(app, "Why this question?"), back=True)
    use(app, button(app, "My book differs"))
    use(app, page.get_by_label("Decimal places"), "ControlOrMeta+a", "5")
    expect(drawing(page)).to_contain_text("Gini 0.00000")
    use(app, page.get_by_label("Decimal places"), "ControlOrMeta+a", "3")


def test_cutting_to_the_root_and_opening_a_sealed_test(app):
    page = app.open(address("prune", sample="price-by-area", max_depth=1))
    use(app, button(app, "Why this size?"))
    use(app, button(app, "Weakest link").first)
    use(app, button(app, "Cut the weakest link"))
    expect(page.get_by_text("Only the root is left")).to_be_visible()
    use(app, button(app, "The path"))
    use(app, page.locator(".table-pick").first)
    expect(page.locator(".size-controls")).to_contain_text("2 leaves")
    use(app, button(app, "How good is it?"))
    use(app, button(app, "Final test"))
    use(app, button(app, "Seal a test set"))
    use(app, button(app, "Lock in this tree"))
    expect(page.get_by_text("RMSE on the")).to_be_visible()
    use(app, button(app, "Stop setting rows aside"))
