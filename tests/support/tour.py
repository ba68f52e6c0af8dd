"""Walking through a page's states, and checking how each one looks."""

import json
import os
from typing import NamedTuple

from tests.support.app import NARROW, SCREENSHOTS, WIDE
from tests.support.korean import english_on
from tools.environment import ROOT

EVERY_LOOK = bool(os.environ.get("NAMULAB_EVERY_LOOK"))
SIZES = {"wide": WIDE, "phone": NARROW}


class Look(NamedTuple):
    language: str
    size: str
    themes: tuple[str, ...]

    def __str__(self):
        return f"{self.language}-{self.size}"


USUAL_LOOKS = [Look("en", "wide", ("light",)), Look("ko", "phone", ("dark",))]
ALL_LOOKS = [Look(code, size, ("light", "dark")) for code in ("en", "ko") for size in SIZES]
LOOKS = ALL_LOOKS if EVERY_LOOK else USUAL_LOOKS

# Text that its box cuts off, with no way to scroll to the rest and no title that gives it whole.
_CLIPPED = """() => [...document.body.querySelectorAll("*")]
  .filter((box) => !box.matches("svg *, .katex *, .sr-only, input, select"))
  .filter((box) => ["hidden", "clip"].includes(getComputedStyle(box).overflowX))
  .filter((box) => box.clientWidth > 1 && box.scrollWidth > box.clientWidth + 1)
  .filter((box) => box.innerText?.trim() && !box.closest("[title]") && !box.querySelector("svg"))
  .map((box) => box.innerText.slice(0, 60))"""


class Tour:
    """A tab in one language and size. A test brings it to each state, and calls `shows`."""

    def __init__(self, app, look, name):
        self.app, self.page, self.look, self._name = app, app.page, look, name
        self.page.set_viewport_size(SIZES[look.size])
        self.page.emulate_media(media="screen", color_scheme=look.themes[0])

    def open(self, route):
        return self.app.open(route)

    def word(self, key):
        """A message of the site, such as "shell.copy_link", to find a control by."""
        namespace, *path = key.split(".")
        file = ROOT / "web" / "locales" / self.look.language / f"{namespace}.json"
        found = json.loads(file.read_text("utf-8"))
        for name in path:
            found = found[name]
        return found

    def press(self, key, role="button"):
        """Click the first control that is named by the message `key`."""
        self.page.get_by_role(role, name=self.word(key), exact=True).first.click()
        self.app.settle()

    def shows(self, state, *, english=(), settled=True):
        """Check the page as it stands. `english` lists the words that may stay so in Korean."""
        for theme in self.look.themes:
            self.page.emulate_media(color_scheme=theme)
            self.page.wait_for_selector(f"html[data-theme={theme}], .bare", state="attached")
            if settled:
                self.app.settle()
            if EVERY_LOOK:
                path = SCREENSHOTS / self._name / f"{state}.{self.look}-{theme}.png"
                in_dialog = self.page.locator("dialog[open]").count()
                self.page.screenshot(path=path, full_page=not in_dialog)
            self.app.check_accessibility()
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), state
        assert self.page.evaluate(_CLIPPED) == [], state
        if self.look.language == "ko":
            assert set(english_on(self.page)) <= set(english), state
