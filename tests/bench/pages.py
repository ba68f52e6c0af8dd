"""How quickly the pages answer in Chromium: to a file being chosen, a key, and the size slider."""

import random
from functools import partial
from statistics import median

import numpy as np
from playwright.sync_api import expect

from tests.bench.synthetic import synthetic_table
from tests.bench.tab import FILE_TREE, open_tab, words
from tests.bench.timing import print_table
from tests.support.lab import csv_bytes, open_advanced
from tests.support.tables import numbers_csv
from tests.support.tree_page import address, drawing, open_columns

HEADER = ["ms", "target", "longest block, ms (limit 100)"]
# Rows, features, how many times, and the target in milliseconds.
FILES = [(1000, 20, 5, 300), (10_000, 20, 3, None), (100_000, 20, 3, 3000)]
FILES += [(100_000, 10, 1, None), (1_000_000, 10, 1, None)]
TRIALS = 7


def line(name, laps, target=None):
    ms, block = median(lap.ms for lap in laps), max(lap.block for lap in laps)
    return [
        name,
        f"{ms:,.0f}",
        f"{target:,}" if target else "",
        f"{block:.0f}" if block else "under 50",
    ]


def open_file(tab, content, turn):
    """Each turn renames the target, so that no cache has seen the file."""
    path = tab.saved(content.replace(b",y\n", f",y{turn}\n".encode(), 1))
    tab.open(address(sample="xor", max_depth=1))
    return tab.timed(partial(tab.choose, path), FILE_TREE)


def cancel_file(tab, content):
    """How soon after Cancel the page lets go. The old tree must stay, and Python answer again."""
    page = tab.open(address(sample="xor", max_depth=5))
    tab.choose(tab.saved(content))
    cancel = page.locator(".engine-progress").get_by_role("button", name=words("common.cancel"))
    cancel.wait_for()
    stopped = tab.timed(cancel.click, ".data-refusal")
    expect(drawing(page)).to_have_attribute("data-leaves", "4")
    page.locator(".data-refusal").get_by_role("button", name=words("common.close")).click()
    tab.open(address(sample="xor", max_depth=1))
    expect(drawing(page)).to_have_attribute("data-leaves", "2")
    return stopped


def files(tab):
    first = open_file(tab, numbers_csv(1000, 20), "first")
    lines, times = [line("1,000 × 20, the first file of a visit", [first], 300)], {}
    for rows, features, turns, target in FILES:
        content = numbers_csv(rows, features)
        laps = [open_file(tab, content, turn) for turn in range(turns)]
        times[rows, features] = median(lap.ms for lap in laps)
        lines.append(line(f"{rows:,} × {features}", laps, target))
    lines.append(line("Cancel while that is read", [cancel_file(tab, content)]))
    print_table(
        "From a chosen file to its first tree, of depth 2, on screen", ["table", *HEADER], lines
    )
    print(f"\nThe largest file reported progress {laps[0].reports} times.")
    growth = [
        [f"{rows:,} × {features}", f"{ms / times[rows // 10, features]:.1f}"]
        for (rows, features), ms in times.items()
        if (rows // 10, features) in times
    ]
    print_table("The cost of ten times the rows (limit 13)", ["table", "times as long"], growth)


def typing_labels(tab, rows):
    page, rng = tab.open("#/split?labels=0,1"), random.Random(rows)
    box, cut = page.get_by_label("Each row’s class"), page.get_by_role("slider")
    typing = [
        tab.timed(
            partial(box.fill, "".join(rng.choices("01", k=count))), f'[aria-valuemax="{count - 1}"]'
        )
        for count in range(rows - TRIALS + 1, rows + 1)
    ]
    cut.press("Home")
    moving = [
        tab.timed(partial(cut.press, "ArrowRight"), f'[aria-valuenow="{row}"]')
        for row in range(2, 2 + TRIALS)
    ]
    target = 50 if rows <= 100 else None
    yield line(f"Split: typing a label, {rows:,} rows", typing, target)
    yield line(f"Split: moving the cut, {rows:,} rows", moving, target)


def typing_a_limit(tab):
    page = tab.open(address(sample="play-tennis", max_depth=None))
    open_advanced(page).get_by_text("Stopping and pruning").click()
    field = page.get_by_label("Most leaves")
    laps = [
        tab.timed(
            partial(field.fill, str(leaves)), f".tree-stage .tree-drawing[data-leaves='{leaves}']"
        )
        for leaves in [2, 3, 4, 5, 6] * 2
    ]
    return line("Tree: typing a limit, 14 rows", laps, 50)


def moving_sliders(tab):
    page = tab.open(address(sample="penguins", max_depth=1, open="roc"))
    depth, threshold = page.get_by_role("slider").all()
    laps = [
        tab.timed(partial(depth.fill, str(stop)), f".tree-picture[aria-label$='depth {stop}']")
        for stop in [2, 3, 4, 1] * 3
    ]
    yield line("Tree: moving the depth, 344 rows", laps, 50)
    laps = [
        tab.timed(partial(threshold.fill, str(share)), f"[aria-valuetext='{share}%']")
        for share in range(5, 100, 10)
    ]
    yield line("Tree: moving the decision threshold", laps, 50)


def choosing_methods(tab):
    X, y, _ = synthetic_table(1429, 20, classes=2)
    columns = {f"x{at}": column for at, column in enumerate(X.round(4).T.tolist())}
    for method in ("id3", "c45", "chaid"):
        laps = []
        for turn in range(3):
            page = open_columns(tab, columns | {"y": y.tolist()}, plan={"seed": turn})
            choose = partial(page.get_by_label("Method", exact=True).select_option, method)
            drawn = ".tree-stage[aria-busy=false] .tree-drawing:not([data-leaves='4']) svg"
            laps.append(tab.timed(choose, drawn))
        yield line(f"Tree: choosing {method}, 1,000 × 20", laps, 300)


def unfolding(tab, name, y):
    """On a fully grown tree, from unfolding the root to the drawing."""
    columns = {"x": np.arange(len(y)) / 8, "y": y}
    page = open_columns(tab, columns, max_depth=None, plan={"train_on_all": True})
    toggle, laps = partial(page.get_by_role("tree").press, "Enter"), []
    for _ in range(3):
        tab.timed(toggle)
        laps.append(tab.timed(toggle, ".tree-stage [aria-level='1'][aria-expanded='true']"))
    return line(f"Tree: unfolding a tree {name}", laps)


def keys(tab):
    lines = [each for rows in (12, 100, 1000, 10_000) for each in typing_labels(tab, rows)]
    lines += [typing_a_limit(tab), *moving_sliders(tab), *choosing_methods(tab)]
    lines.append(unfolding(tab, "4,999 deep", np.arange(5000) % 2))
    lines.append(unfolding(tab, "of 100,000 leaves", np.arange(100_000) * 1.5))
    print_table("From a key to the new picture", ["action", *HEADER], lines)


def slider(tab):
    # Of these rows 1,000 train, and each gets a leaf.
    X, y, _ = synthetic_table(1429, 5, classes=0)
    page = tab.open("#/prune?sample=xor&max_depth=none")
    tab.choose(tab.saved(csv_bytes("abcdey", np.column_stack([X, y]).round(6).tolist())))
    page.locator(".tree-drawing[data-leaves='1000']").wait_for()
    tab.settle()
    control, drags = page.locator(".size-controls .slider"), []
    lap = tab.timed(lambda: drags.append(control.evaluate("(it) => stopwatch.drag(it, 120)")))
    assert control.get_attribute("aria-valuetext").endswith("1,000 leaves")
    rows = [
        [name, f"{median(ms):.1f}", f"{np.quantile(ms, 0.95):.1f}"]
        for name, ms in (
            ("script, layout and paint of one move", drags[0]["work"]),
            ("from frame to frame", np.diff(drags[0]["frames"])),
        )
    ]
    header = ["a frame is 16.7 ms", "median, ms", "95th percentile, ms"]
    print_table("Dragging the size slider on a 1,000-leaf tree", header, rows)
    print(f"\nPython was {'asked' if lap.reply else 'not asked'} during the drag.")


def main() -> None:
    with open_tab() as tab:
        files(tab)
        keys(tab)
        slider(tab)
