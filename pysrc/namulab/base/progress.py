"""How far long work has come, for whoever is listening (a page's bar, a terminal)."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from typing import TypeVar

Listener = Callable[[str, float], None]
Item = TypeVar("Item")

_ITEMS_BETWEEN_REPORTS = 5000

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def is_heard() -> bool:
    return _listener.get() is not None


def report(stage: str, fraction: float) -> None:
    """Say that `fraction` (0 to 1) of `stage` is done."""
    if listener := _listener.get():
        listener(stage, fraction)


def counting(stage: str, items: Iterable[Item], count: int) -> Iterator[Item]:
    """The `count` items of a long loop, with a report now and then."""
    for done, item in enumerate(items, 1):
        if done % _ITEMS_BETWEEN_REPORTS == 0:
            report(stage, done / count)
        yield item


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    """Send every report made inside the block to `listener`."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def part(stage: str, index: int, count: int) -> AbstractContextManager[None]:
    """Count the work inside the block as part `index` of the `count` parts of `stage`."""
    if not (outer := _listener.get()):
        return nullcontext()
    return listening(lambda _, fraction: outer(stage, (index + fraction) / count))
