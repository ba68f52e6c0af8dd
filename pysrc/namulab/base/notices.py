"""Errors and notices as a code with values, so that each reader gets them in their language."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Any


@cache
def _english() -> dict[str, str]:
    files = (Path(__file__).parents[1] / "messages" / "en").glob("*.json")
    return {code: text for file in files for code, text in json.loads(file.read_bytes()).items()}


def in_english(code: str, values: Mapping[str, Any]) -> str:
    messages, shown = _english(), dict(values)
    for name, value in values.items():
        if isinstance(value, (list, tuple)):
            shown[name] = ", ".join(map(str, value))
    singular = values.get("count") == 1 and messages.get(f"{code}_one")
    return (singular or messages[code]).format_map(shown)


@dataclass(frozen=True)
class Notice:
    """Something the user should know. `messages/` words each code; values are plain data."""

    code: str
    values: dict[str, Any] = field(default_factory=dict)

    def __str__(self) -> str:
        return in_english(self.code, self.values)


class InputError(ValueError):
    """Input that cannot be used; the message names the cause and what to do."""

    def __init__(self, code: str, /, **values: Any) -> None:
        super().__init__(code)
        self.code = code
        self.values = values

    @property
    def notice(self) -> Notice:
        """The same message, for a reply that goes on in spite of it."""
        return Notice(self.code, self.values)

    def __str__(self) -> str:
        return str(self.notice)

    def __reduce__(self) -> tuple[Any, ...]:
        # Parallel searches send errors between processes.
        return partial(type(self), self.code, **self.values), ()
