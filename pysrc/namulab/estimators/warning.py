"""Notices as Python warnings."""

import inspect
import warnings
from collections.abc import Iterable
from itertools import takewhile
from traceback import walk_stack

from namulab.base.notices import Notice


def warn(notices: Iterable[Notice], kind: type[Warning] = UserWarning) -> None:
    """Each points at the user's line, since Python shows a warning only once for one line."""
    for notice in notices:
        modules = (
            frame.f_globals.get("__name__", "") for frame, _ in walk_stack(inspect.currentframe())
        )
        ours = takewhile(lambda module: module.startswith("namulab."), modules)
        warnings.warn(str(notice), kind, stacklevel=len(list(ours)) + 1)
