"""Every feature of the Tree, Missing and Prune pages, used in turn on one table."""

from urllib.parse import parse_qs

from tests.bench.tab import FILE_TREE, words
from tests.support.tree_page import address

EXPORTS = ("rules", "python", "sklearn", "predictions", "model")


def page_laps(tab, content):
    """Yield each feature's name and its lap. A feature finds what the earlier ones have cached."""
    page, path = tab.open(address(sample="xor", max_depth=1)), tab.saved(content)

    def press(key, role="button"):
        return page.get_by_role(role, name=words(key), exact=True).last.click

    def unfold(key):
        title = page.get_by_text(words(key), exact=True)
        return page.locator("summary", has=title).last.click

    def go(route, **query):
        # Text columns of many levels start left out.
        link = address(file=file, plan={"roles": {"town": "feature"}}, **query)
        return lambda: page.goto(tab.url + link.replace("#/tree", f"#/{route}"))

    def panels(titles):
        for name, key in titles.items():
            yield name, tab.timed(unfold(key))
            unfold(key)()

    def download():
        with page.expect_download():
            press("common.download")()

    yield "open the file", tab.timed(lambda: tab.choose(path), FILE_TREE)
    [file] = parse_qs(page.url.partition("?")[2])["file"]
    yield "change a column's role", tab.timed(go("tree", max_depth=5))
    yield "a shallower tree", tab.timed(go("tree", max_depth=4))
    pick = {"path": "LR", "feature": "age", "threshold": 40}
    yield "pick a split by hand", tab.timed(go("tree", max_depth=5, picks=[pick]))
    tab.timed(go("tree", max_depth=5, open="node"))
    yield from panels(
        {
            "a node's arithmetic": "inspector.arithmetic",
            "a node's rivals": "inspector.rivals",
            "a node's rows": "inspector.rows.title",
        }
    )
    for name in ("regions", "scores", "importance", "stability"):
        yield name, tab.timed(go("tree", max_depth=5, open=name))
    yield "predict a row", tab.timed(go("tree", max_depth=5, open="predict"))
    second = page.locator(".second-file input[type=file]")
    yield "predict a file", tab.timed(lambda: second.set_input_files(path))

    yield "Missing: three journeys", tab.timed(go("missing", max_depth=5))
    yield "another row", tab.timed(go("missing", max_depth=5, row=5))
    for name, part in {"every policy": "punch", "drift": "drift"}.items():
        yield name, tab.timed(go("missing", max_depth=5, open=part))
    tab.timed(go("missing", max_depth=5, open="record"))
    yield "save, load, predict", tab.timed(press("missing.record.check"))

    yield "Prune: full tree, path, validation", tab.timed(go("prune"))
    parts = {"weakest links": "links", "pruning by errors": "ways", "scores by depth": "sizes"}
    for name, part in parts.items():
        yield name, tab.timed(go("prune", open=part))
    yield "scores by leaf size", tab.timed(press("prune.sizes.min_samples_leaf.by", "radio"))

    yield "Tree: draw the full tree", tab.timed(go("tree", max_depth=None))
    tab.timed(go("tree", max_depth=None, open="export"))
    for kind in EXPORTS:
        press(f"results.export.{kind}", "tab")()
        tab.settle()
        yield f"download: {words(f'results.export.{kind}')}", tab.timed(download)
