"""Recent results, kept within a budget so that memory stays flat however long a visit lasts."""

from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

Value = TypeVar("Value")


class Cache(Generic[Value]):
    """Holds up to `most` values whose `size`s add up to `budget`, dropping the least recently used.

    The newest value always stays, however large it is.
    """

    def __init__(
        self, most: int, budget: int = 0, size: Callable[[Value], int] = lambda _: 0
    ) -> None:
        self._most = most
        self._budget = budget
        self._size = size
        self._values: dict[Hashable, Value] = {}

    def get(self, key: Hashable) -> Value | None:
        if key in self._values:
            self._values[key] = self._values.pop(key)
        return self._values.get(key)

    def put(self, key: Hashable, value: Value) -> Value:
        values = self._values
        values.pop(key, None)
        values[key] = value
        while len(values) > 1 and self._is_too_full():
            del values[next(iter(values))]
        return value

    def _is_too_full(self) -> bool:
        values = self._values.values()
        return len(values) > self._most or sum(map(self._size, values)) > self._budget

    def get_or_make(self, key: Hashable, make: Callable[[], Value]) -> Value:
        return self.put(key, self._values[key] if key in self._values else make())

    def clear(self) -> None:
        self._values.clear()


_of_users_data: list[Cache[Any]] = []


def forgettable(cache: Cache[Value]) -> Cache[Value]:
    """Mark a module's cache as one that "forget my data" empties."""
    _of_users_data.append(cache)
    return cache


def forget_all() -> None:
    for cache in _of_users_data:
        cache.clear()
