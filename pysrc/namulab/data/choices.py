"""Checks shared by the two sets of choices, `ReadOptions` and `Plan`, which arrive as JSON."""

from collections.abc import Collection, Mapping
from dataclasses import fields
from typing import Any, Self

from namulab.base.notices import InputError


class Choices:
    """A frozen dataclass that is hashable, so that the work done for it can be cached."""

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> Self:
        known = {field.name for field in fields(cls)}  # type: ignore[arg-type]
        for name in values:
            if name not in known:
                raise InputError("unknown_table_option", name=name)
        return cls(**{name: value for name, value in values.items() if value is not None})

    def _require(self, name: str, holds: bool) -> None:
        if not holds:
            raise InputError("bad_table_option", name=name, value=str(getattr(self, name)))

    def _require_among(self, name: str, allowed: Collection[object]) -> None:
        self._require(name, getattr(self, name) in tuple(allowed))

    def _require_type(self, name: str, *types: type) -> None:
        value = getattr(self, name)
        self._require(name, value is None or isinstance(value, types))

    def _freeze_by_column(self, name: str, allowed: Collection[str] | None = None) -> None:
        """Check a mapping from a name to a text, and keep a copy that can be hashed."""
        mapping = getattr(self, name)
        self._require(name, isinstance(mapping, Mapping))
        for choice in mapping.values():
            self._require(name, isinstance(choice, str) and (allowed is None or choice in allowed))
        object.__setattr__(self, name, _ByColumn(mapping))


class _ByColumn(dict[str, str]):
    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))
