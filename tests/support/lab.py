"""Tables for the lab, made from rows, and requests about them."""

import csv
import io
import json
import zlib

import numpy as np

from namulab.bridge.dispatch import answer
from namulab.bridge.files import hold
from tests.support.replies import check_reply


def csv_bytes(names, rows):
    """None is a gap."""
    text = io.StringIO()
    csv.writer(text).writerows([names, *rows])
    return text.getvalue().encode()


def lab_of(content, settings=(), **plan):
    key = f"test-{zlib.crc32(content)}"
    hold(key, content)
    return {"source": {"file": key}, "plan": plan, "settings": dict(settings)}


def reply(name, /, **params):
    answered = json.loads(answer(name, json.dumps(params)))
    if "result" in answered:
        check_reply(name, answered["result"])
    return answered


def result(name, /, **params):
    answered = reply(name, **params)
    assert "result" in answered, answered
    return answered["result"]


def messy_rows(seed, *, classes=True, count=80, gaps=0.2):
    """Two related numbers, a category and a weight, then the target. Zeros are common."""
    rng = np.random.default_rng(seed)
    a = rng.integers(-3, 4, count)
    b = (a + rng.normal(size=count)).round(1)
    kind = rng.choice(["oak", "pine", "소나무", "elm"], count)
    signal = a + 2 * (kind == "pine") + rng.normal(size=count)
    y = np.array(["low", "mid", "top"])[np.digitize(signal, [-1, 1.5])] if classes else signal
    cells = np.array([a.tolist(), b.tolist(), kind.tolist()], dtype=object).T
    cells[rng.random(cells.shape) < gaps] = None
    weights = rng.choice([0.5, 1, 2], count)
    rows = [
        [*row, w, label] for row, w, label in zip(cells, weights.tolist(), y.tolist(), strict=True)
    ]
    return ["a", "b", "kind", "w", "y"], rows


def choose_file(app, content, name="table.csv", *, accept=True):
    """Open a file with the data panel's picker, and `accept` the target that is suggested."""
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    app.page.locator(".data-panel input[type=file]").set_input_files(file)
    app.page.wait_for_selector(".data-panel[aria-busy=false]", state="attached")
    app.settle()
    if accept:
        accept_target(app)


def accept_target(app):
    """Answer the question that a newly opened table asks, if it does."""
    app.settle()
    for button in app.page.locator(".data-question ~ .data-accept > :first-child").all():
        button.click()
        app.settle()


def stall(page, stage):
    """Make the worker report progress and never answer, which stands for long work."""
    page.workers[-1].evaluate(
        """(stage) => {
          const send = postMessage;
          self.postMessage = () => send({ progress: { stage, fraction: 0.5 } });
        }""",
        stage,
    )


def open_advanced(page):
    """Unfold the lab's Advanced settings, and on a phone the fold that they stand in."""
    page.locator(".lab-side summary").first.wait_for()
    for fold in (".lab-side > details", ".lab-advanced > details"):
        if page.locator(f"{fold}:not([open])").count():
            page.locator(f"{fold} > summary").click()
            page.locator(".lab-advanced").wait_for()
    return page


def controls_at_first(page):
    """The name of each control in view under the site's header, a picture's own nodes aside.

    A question's options, of which a random one may have seven, count as one.
    """
    kinds = "a[href], button, input, select, summary, textarea, [role=slider], [role=listbox]"
    controls = page.locator("main").locator(kinds)
    return controls.evaluate_all(
        """(all) => all.filter((one) => one.checkVisibility())
          .filter((one) => !one.closest(".quiz-options > label ~ label"))
          .map((one) => (one.labels?.[0] ?? one).textContent.trim() || one.ariaLabel)"""
    )
