"""Writes each single-tree method's settings and their defaults as JSON, for the site.

A link is read before Python has started, so the page cannot ask for them. Run
`python -m tools.method_settings` after a change to a settings class.
"""

import json
import sys
from dataclasses import fields
from importlib import import_module
from typing import Any

from tools.environment import ROOT

OUTPUT = ROOT / "web" / "lab" / "settings" / "methods.json"


def _described(settings: Any) -> dict[str, Any]:
    for_numbers = import_module("namulab.nodes.criteria").NUMBER_CRITERIA
    defaults = {field.name: field.default for field in fields(settings)}
    return {
        "title": getattr(settings, "title", "CART"),
        "defaults": defaults,
        "parameters": getattr(settings, "parameters", [*defaults]),
        "criteria": [name for name in settings.criteria if name not in for_numbers],
        "policies": settings.policies,
    }


def methods_json() -> str:
    methods = import_module("namulab.model.methods").METHODS
    single = {name: _described(each.settings) for name, each in methods.items() if not each.many}
    return json.dumps(single, indent=2) + "\n"


if __name__ == "__main__":
    sys.path.insert(0, str(ROOT / "pysrc"))
    OUTPUT.write_text(methods_json(), "utf-8", newline="\n")
