"""Errors and notices as a code with values, so that each reader gets them in their language."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Any

LANGUAGES = ["en", "ko"]

_CONTROLS = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


@cache
def messages(language: str = "en") -> dict[str, str]:
    """Each code's sentence, with `{name}` where a value goes."""
    files = (Path(__file__).parents[1] / "messages" / language).glob("*.json")
    return {code: text for file in files for code, text in json.loads(file.read_bytes()).items()}


def visible(text: str) -> str:
    """A user's text with its control characters escaped, to steer no terminal and end no line."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], re.sub(r"\r\n?", "\n", text))


def worded(code: str, values: Mapping[str, Any], language: str = "en") -> str:
    known, shown = messages(language), dict(values)
    for name, value in values.items():
        if isinstance(value, list | tuple):
            shown[name] = visible(", ".join(map(str, value)))
        elif isinstance(value, str):
            shown[name] = visible(value)
    singular = values.get("count") == 1 and known.get(f"{code}_one")
    return (singular or known[code]).format_map(shown)


@dataclass(frozen=True)
class Notice:
    """Something the user should know. `messages/` words each code; values are plain data."""

    code: str
    values: Mapping[str, object] = field(default_factory=dict)

    def __str__(self) -> str:
        return worded(self.code, self.values)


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


class ColumnError(InputError):
    """From the engine, which knows no names: its `column` is a feature's number, from 1."""
