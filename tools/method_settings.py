"""Writes each method's settings and their defaults as JSON, for the site.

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
        "number_criteria": [name for name in settings.criteria if name in for_numbers],
        "policies": settings.policies,
    }


def _ensemble_defaults(settings: Any) -> dict[str, Any]:
    return {name: getattr(settings, name, None) for name in ("max_depth", "learning_rate")}


def methods_json() -> str:
    methods = import_module("namulab.model.methods").METHODS
    trees = {name: _described(each.settings) for name, each in methods.items() if not each.many}
    many = {name: _ensemble_defaults(each.settings) for name, each in methods.items() if each.many}
    return json.dumps({"trees": trees, "ensembles": many}, indent=2) + "\n"


if __name__ == "__main__":
    sys.path.insert(0, str(ROOT / "pysrc"))
    OUTPUT.write_text(methods_json(), "utf-8", newline="\n")
