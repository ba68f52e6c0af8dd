"""A tree as HTML that needs no network, extension or running kernel."""

import base64
import gzip
import html
import json
import os
from functools import cache
from pathlib import Path

from namulab.base.notices import InputError, worded
from namulab.base.plain import plain
from namulab.base.saving import save_text
from namulab.export.rule_list import first_rules
from namulab.model.model import Model
from namulab.notebook.contents import Contents

_PACKAGE = Path(__file__).parents[1]
# Where the drawing script is: in a wheel, or in a checkout whose site has been built.
_SCRIPTS = (_PACKAGE / "cli" / "site" / "notebook.js", _PACKAGE.parents[1] / "dist" / "notebook.js")
_MOST_RULES = 40

# A frame keeps the notebook's styles and ours apart. The rules show until the tree is drawn,
# so they stay where scripts do not run.
_OUTPUT = """<div class="namulab-tree" id="{id}">
<pre style="white-space:pre-wrap">{rules}</pre></div>
<script>(async () => {{
const bytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
const unpack = (text) => new Response(new Blob([bytes(text)])
  .stream().pipeThrough(new DecompressionStream("gzip"))).text();
const holder = [...document.querySelectorAll('[id="{id}"]')].find((one) => !one.dataset.taken);
if (!holder) return;
holder.dataset.taken = "1";
const [code, contents] = await Promise.all(["{code}", "{contents}"].map(unpack));
const frame = document.createElement("iframe");
frame.title = "Namu Lab";
frame.style.cssText = "width:100%;height:0;border:0;display:block";
frame.srcdoc = "<!doctype html><meta charset=utf-8><body>";
frame.onload = () => {{
  const page = frame.contentDocument;
  page.head.append(Object.assign(page.createElement("script"), {{ text: code }}));
  frame.contentWindow.namulab.show(JSON.parse(contents), frame);
  holder.firstElementChild.hidden = true;
}};
holder.append(frame);
}})()</script>"""

_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
{output}
</html>
"""


def _packed(text: str) -> str:
    return base64.b64encode(gzip.compress(text.encode(), 6, mtime=0)).decode()


def _script_path() -> Path | None:
    return next((path for path in _SCRIPTS if path.is_file()), None)


@cache
def _packed_script() -> str:
    script = _script_path()
    if script is None:
        raise InputError("show_not_built")
    return _packed(script.read_text("utf-8"))


class TreeView:
    """In a notebook it draws itself. Printed, it is the tree's first rules."""

    def __init__(self, model: Model, contents: Contents) -> None:
        self._model, self._contents = model, contents

    def __repr__(self) -> str:
        language, more = self._contents.language, self._model.tree.n_leaves - _MOST_RULES
        rules = first_rules(self._model, _MOST_RULES, language=language)
        return rules + (worded("show_more_rules", {"count": more}, language) if more > 0 else "")

    def _repr_html_(self) -> str | None:
        """Without the drawing code, a notebook falls back on the rules."""
        return self._html() if _script_path() else None

    def _html(self) -> str:
        return _OUTPUT.format(
            id=f"namulab-{os.urandom(6).hex()}",
            rules=html.escape(repr(self)),
            code=_packed_script(),
            contents=_packed(json.dumps(plain(self._contents), separators=(",", ":"))),
        )

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write one HTML file, which opens in any browser with no network."""
        title = html.escape(self._model.schema.target.name)
        page = _PAGE.format(language=self._contents.language, title=title, output=self._html())
        save_text(Path(path), page)
