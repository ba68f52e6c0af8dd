"""Runs first in the site's Python, and puts off what Pyodide imports but a page seldom uses.

With the forty modules that they import, these two took about a tenth of start-up.
"""

import sys
from importlib.util import find_spec, module_from_spec


def _defer(name: str) -> None:
    """Let `import name` succeed at once, and run the module when something in it is asked for."""
    # Not `importlib.util.LazyLoader`, whose modules run at the next `import` of them.
    spec = find_spec(name)
    if not (spec and spec.loader):
        raise ModuleNotFoundError(name)
    loader, module = spec.loader, module_from_spec(spec)

    def load(attribute: str) -> object:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        del vars(module)["__getattr__"]
        loader.exec_module(module)
        return getattr(module, attribute)

    vars(module)["__getattr__"] = load
    sys.modules[name] = module


_defer("asyncio")
_defer("_colorize")  # The terminal's colours, which `traceback` imports.
